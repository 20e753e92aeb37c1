title: A finished plan gets one line
covers: [CHECK-2]
files:
  task_plan.md: {fixture: plans/complete.md}
steps:
  - run: check-complete
    expect:
      stdout: |
        [planning-with-files] ALL PHASES COMPLETE (2/2). If the user has additional work, add new phases to task_plan.md before starting.
      changes: {}
