title: A phase is completed even when a sub-step's status comes before its own
covers: [PHASE-8]
files:
  task_plan.md: |
    ### Phase 1: Dig
    #### Clear stones
    - **Status:** complete
    #### Overall
    - **Status:** in_progress
steps:
  - run: phase-status 1 complete
    expect:
      files: {task_plan.md: {lacks: in_progress}}
  - run: check-complete
    expect: {stdout: {contains: ALL PHASES COMPLETE (1/1)}}
