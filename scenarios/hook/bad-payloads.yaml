title: An empty, silent or invalid payload ends quietly with exit 0
covers: [HOOK-1]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .mode: "gate\n"
steps:
  - each: [{payload: ''}, {payload: '{}'}, {payload: '{"hook_event_name":7}'}]
    run: pwf hook
    stdin: '${payload}'
    expect: {stdout: '', changes: {}}
  - each: [{payload: not json}, {payload: '{"hook_event_name":"Stop"'}, {payload: '["Stop"]'}]
    run: pwf hook
    stdin: '${payload}'
    expect: {stdout: '', stderr: {contains: payload}, changes: {}}
  - run: pwf hook
    stdin: {open: true}
    timeout: 8
    expect: {stdout: '', changes: {}}
