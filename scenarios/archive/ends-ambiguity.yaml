title: Archiving one of two plans selects the other
covers: [ARCHIVE-13]
files:
  .planning/fence/task_plan.md: {fixture: context/done.md}
  .planning/garden/task_plan.md: {fixture: context/open.md}
steps:
  - run: resolve-plan-dir
    expect: {stdout: ''}
  - run: set-active-plan --archive fence --yes
  - run: resolve-plan-dir
    expect:
      stdout: {regex: '\.planning/garden$'}
