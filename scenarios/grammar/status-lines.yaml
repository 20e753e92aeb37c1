title: Status lines count with or without a bullet or a note, and boxes do not
covers: [GRAMMAR-1]
files:
  task_plan.md: |
    # Garden
    ## Phases
    ### Phase 1: Dig
    - [ ] Left open
    - **Status:** complete
    ### Phase 2
    **Status:** complete (in May)
    ### Phase 3: Water
    - [x] Ticked
    - **Status:** in_progress (half done)
    ### Phase 10: Reap
    - **Status:** pending
steps:
  - run: check-complete
    expect:
      stdout: {contains: [(2/4 phases complete), 1 phase(s) still in progress, 1 phase(s) pending]}
      stderr: ''
