title: A plan with no final newline gains none
covers: [PHASE-5]
files:
  task_plan.md: "### Phase 1: Dig\n- **Status:** in_progress"
steps:
  - run: phase-status 1 complete
    expect:
      files: {task_plan.md: "### Phase 1: Dig\n- **Status:** complete"}
