title: Fences, sub-headings, mixed markers and CRLF do not upset the counts
covers: [LIST-3]
files:
  .planning/crlf/task_plan.md: {fixture: plans/three-phases.md, eol: crlf}
  .planning/fenced/task_plan.md:
    parts: [{fixture: plans/complete.md}, "```\n### Phase 9: Example\n- **Status:** in_progress\n```\n"]
  .planning/mixed/task_plan.md: "### Phase 1: A\n- **Status:** complete\n### Phase 2: B [complete]\n"
  .planning/step/task_plan.md: "### Phase 1: A\n- **Status:** in_progress\n#### Step\n- **Status:** complete\n"
  .planning/sub/task_plan.md: {parts: [{fixture: plans/complete.md}, "#### Phase 2a\n"]}
steps:
  - run: set-active-plan --list
    expect:
      stdout:
        contains:
          - crlf - 1/3 complete, 1 in_progress, 1 pending
          - fenced - 2/2 complete, 0 in_progress, 0 pending
          - mixed - 2/2 complete, 0 in_progress, 0 pending
          - step - 0/1 complete, 1 in_progress, 0 pending
          - sub - 2/2 complete, 0 in_progress, 0 pending
