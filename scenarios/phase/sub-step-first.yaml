title: A sub-step's status is never overwritten, though it comes before the phase's own
covers: [PHASE-7]
steps:
  - name: the open sub-step would leave the phase in doubt
    files:
      task_plan.md: "### Phase 1: Dig\n#### Clear stones\n- **Status:** pending\n#### Overall\n- **Status:** in_progress\n"
    run: phase-status 1 complete
    expect: {exit: 1, stderr: {regex: 'task_plan\.md:\d+: '}, changes: {}}
  - files:
      task_plan.md: "### Phase 1: Dig\n- Clear stones\n  - **Status:** complete\n- **Status:** pending\n"
    run: phase-status 1 in_progress
    expect:
      files:
        task_plan.md: "### Phase 1: Dig\n- Clear stones\n  - **Status:** complete\n- **Status:** in_progress\n"
