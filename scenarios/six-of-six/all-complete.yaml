title: With all five phases complete, the check says so
covers: [CHECK-2]
steps:
  - run: init-session
  - run: phase-status ${n} complete
    repeat: 5
  - run: check-complete
    expect:
      stdout: {contains: ALL PHASES COMPLETE (5/5)}
