title: Letter case, separators and synonyms give the state
covers: [GRAMMAR-7]
files:
  task_plan.md: |
    ### Phase 1
    - **Status:** Complete
    ### Phase 2
    - **Status:** completed
    ### Phase 3
    - **Status:** DONE
    ### Phase 4
    - **Status:** IN_PROGRESS
    ### Phase 5
    - **Status:** in progress
    ### Phase 6
    - **Status:** In-Progress
    ### Phase 7
    - **Status:** Pending
    ### Phase 8
    - **Status:** not started
    ### Phase 9
    - **Status:** TODO
    ### Phase 10
    - **Status:** To do
steps:
  - run: check-complete
    expect:
      stdout: {contains: [(3/10 phases complete), 3 phase(s) still in progress, 4 phase(s) pending]}
      stderr: ''
