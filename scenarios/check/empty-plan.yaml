title: An empty plan is silent
covers: [CHECK-3]
files:
  task_plan.md: ''
steps:
  - run: check-complete
    expect: {stdout: '', stderr: ''}
