title: With no plan, the check says so and exits 0
covers: [CHECK-3]
steps:
  - run: check-complete
    expect:
      stdout: {regex: '\A\[planning-with-files\] No task_plan\.md found (—|--) no active planning session\.\n\z'}
      changes: {}
