title: A new process recovers a completed phase from the files alone
covers: [RECOVER-1, PHASE-1]
steps:
  - run: init-session
  - name: process A completes phase 1 and exits
    run: phase-status 1 complete
    expect:
      stdout: {regex: '^\[phase-status\] Phase 1 -> complete in (\.|${project})/task_plan\.md$'}
  - name: process B reads the state
    run: check-complete
    expect:
      stdout: {contains: Task in progress (1/5 phases complete)}
