title: A plan that cannot be read is an error
covers: [STATUS-5]
files:
  task_plan.md: {fixture: plans/three-phases.md, mode: '0000'}
steps:
  - run: pwf status
    expect: {exit: 1, stderr: {contains: task_plan.md}}
