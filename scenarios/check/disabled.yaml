title: PLANNING_DISABLED=1 silences the check and the gate, and 0 does not
covers: [CHECK-5]
env: {PLANNING_DISABLED: '1'}
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .mode: "autonomous gate\n"
steps:
  - run: check-complete
    expect: {stdout: '', stderr: ''}
  - run: check-complete --gate
    stdin: '{}'
    expect: {stdout: '', stderr: '', changes: {}}
  - run: check-complete --gate
    env: {PLANNING_DISABLED: '0'}
    stdin: '{}'
    expect: {json: {decision: block}}
