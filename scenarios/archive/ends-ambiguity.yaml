title: Archiving one of two plans selects the other
covers: [ARCHIVE-13]
files:
  .planning/fence/task_plan.md: {fixture: plans/complete.md}
  .planning/garden/task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: resolve-plan-dir
    expect: {stdout: ''}
  - run: set-active-plan --archive fence --yes
  - run: resolve-plan-dir
    expect:
      stdout: {regex: '\.planning/garden$'}
