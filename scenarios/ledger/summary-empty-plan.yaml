title: A plan of no bytes is 0/0
covers: [LEDGER-13]
files:
  task_plan.md: ''
steps:
  - run: ledger-summary
    expect:
      stdout: {contains: 'phases: 0/0 complete'}
      stderr: ''
