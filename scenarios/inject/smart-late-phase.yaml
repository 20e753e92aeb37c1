title: The smart view reaches an active phase far past the head
covers: [INJECT-12]
files:
  task_plan.md:
    parts:
      - "# Long\n## Phases\n"
      - {text: "### Phase ${n}: Step\n- **Status:** pending\n", times: 40}
      - "### Phase 41: Harvest\n- **Status:** in_progress\n\n\n"
steps:
  - run: inject-plan
    env: {PWF_INJECT: smart}
    expect:
      stdout:
        contains: "===\n# Long\nphases: /41 complete\n\n### Phase 41: Harvest\n- **Status:** in_progress\n\n===END"
