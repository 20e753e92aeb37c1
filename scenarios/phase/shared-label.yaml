title: A label that two phases share is refused
covers: [PHASE-7]
files:
  task_plan.md: "### Phase 1: Dig\n- **Status:** pending\n### Phase 1: Plant\n- **Status:** pending\n"
steps:
  - run: phase-status 1 complete
    expect: {exit: 1, stderr: {lines: {min: 1}}, changes: {}}
