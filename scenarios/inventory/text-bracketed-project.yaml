title: Brackets in the project's name are not a pattern
covers: [LIST-1]
project: my [v2]
files:
  .planning/garden/task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: set-active-plan --list
    expect:
      stdout: {contains: '- garden - 1/3 complete'}
