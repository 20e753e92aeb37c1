title: The advisory counts phases and omits a count of zero
covers: [CHECK-1]
files:
  task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: check-complete
    expect:
      stdout: |
        [planning-with-files] Task in progress (1/3 phases complete). Update progress.md before stopping.
        [planning-with-files] 1 phase(s) still in progress.
        [planning-with-files] 1 phase(s) pending.
      stderr: ''
      changes: {}
  - files:
      task_plan.md: {replace: pending, with: in_progress}
    run: check-complete
    expect:
      stdout: |
        [planning-with-files] Task in progress (1/3 phases complete). Update progress.md before stopping.
        [planning-with-files] 2 phase(s) still in progress.
  - files:
      task_plan.md: "### Phase 1: Dig\n- **Status:** pending\n"
    run: check-complete
    expect:
      stdout: |
        [planning-with-files] Task in progress (0/1 phases complete). Update progress.md before stopping.
        [planning-with-files] 1 phase(s) pending.
