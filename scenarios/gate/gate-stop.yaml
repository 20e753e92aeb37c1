title: gate-stop passes the payload on and blocks as the gate does
covers: [GATE-9]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .mode: "gate\n"
steps:
  - run: gate-stop
    stdin: '{"stop_hook_active": true}'
    expect: {stdout: {contains: Task in progress, lacks: '"decision"'}, changes: {}}
  - run: gate-stop
    env: {PLANNING_DISABLED: '1'}
    stdin: '{}'
    expect: {stdout: '', changes: {}}
  - run: gate-stop
    stdin: '{}'
    expect: {json: {decision: block, reason: {contains: gate block 1/20}}}
