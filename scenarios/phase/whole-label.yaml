title: 2 is not 2.5, and 2.5, 2b and B can be named
covers: [PHASE-7]
files:
  task_plan.md: |
    ### Phase 2.5: Weed
    - **Status:** pending
    ### Phase 2b: Mulch
    - **Status:** pending
    ### Phase B: Reap
    - **Status:** pending
steps:
  - run: phase-status 2 complete
    expect: {exit: 1, changes: {}}
  - files:
      task_plan.md: {append: "### Phase 2: Plant\n- **Status:** pending\n"}
    run: phase-status 2 in_progress
    expect:
      files: {task_plan.md: {find: {regex: 'Status:\*\* (\w+)', equals: [pending, pending, pending, in_progress]}}}
  - run: phase-status ${label} complete
    each: [{label: '2.5'}, {label: 2b}, {label: B}]
    expect:
      files: {task_plan.md: {regex: 'Phase ${label}: \w+\n- \*\*Status:\*\* complete'}}
