title: A very long plan arrives inline, with its active phase
covers: [LIVE-11]
vars:
  filler: {text: 'and then another careful step, ', times: 20}
files:
  task_plan.md:
    parts:
      - "# Task Plan: Orchard\n\n"
      - {text: "### Phase ${n}: Tree ${n}\n- [x] ${filler}\n- **Status:** complete\n", times: 300}
      - "### Phase 301: Harvest\n- [ ] Pick the quinces\n- **Status:** in_progress\n"
  progress.md: {text: "Day ${n}: ${filler}\n", times: 100}
steps:
  - user: Carry on.
    model:
      - sees:
          contains:
            - 'Task Plan: Orchard'
            - Pick the quinces
            - ===END-PWF-DATA kind=plan
            - ===END-PWF-DATA kind=progress
        say: Picking.
