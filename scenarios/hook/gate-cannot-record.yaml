title: A block that cannot be recorded becomes a message
covers: [HOOK-8]
files:
  .planning/a/task_plan.md: {fixture: plans/three-phases.md}
  .planning/a/.mode: "gate\n"
  .planning/a: {dir: true, mode: '0555'}
steps:
  - run: pwf hook
    stdin: {fixture: payloads/stop.json}
    expect:
      json: {systemMessage: {contains: could not record}, decision: {absent: true}}
