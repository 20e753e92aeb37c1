title: A byte order mark stays
covers: [PHASE-5]
files:
  task_plan.md: {fixture: plans/three-phases.md, bom: true}
steps:
  - run: phase-status 2 complete
    expect:
      files: {task_plan.md: {equals: {fixture: plans/between-phases.md, bom: true}}}
