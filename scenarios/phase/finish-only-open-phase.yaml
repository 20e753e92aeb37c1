title: Finish can be retried, and refuses a phase that is not in progress
covers: [PHASE-14]
files:
  task_plan.md: {parts: [{fixture: plans/between-phases.md}, "\n### Phase 4: Reap\n- **Status:** blocked\n"]}
  .stop_blocks: "3\n"
steps:
  - run: pwf finish 2
    expect: {changes: {}}
  - run: pwf finish ${phase}
    each: [{phase: '3'}, {phase: '4'}, {phase: '9'}]
    expect: {exit: 1, stdout: '', stderr: {contains: '${phase}'}, changes: {}}
  - files:
      task_plan.md: {fixture: plans/three-phases.md}
    run: pwf finish 2
    env: {PLAN_ID: typo}
    expect: {exit: 1, changes: {}}
