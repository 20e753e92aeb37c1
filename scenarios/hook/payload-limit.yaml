title: A payload of 10 MiB is read to its end, and one over 64 MiB is refused by name
covers: [HOOK-1, HOOK-7]
vars:
  kibibyte: {text: 0123456789abcdef, times: 64}
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .mode: "gate\n"
steps:
  - run: pwf hook
    stdin:
      parts: ['{"text":"', {text: '${kibibyte}', times: 65536}, '","hook_event_name":"Stop"}']
    expect: {stdout: '', stderr: {contains: 64 MiB}, changes: {}}
  - run: pwf hook
    stdin:
      parts: ['{"text":"', {text: '${kibibyte}', times: 10240}, '","hook_event_name":"Stop"}']
    expect:
      json: {decision: block}
