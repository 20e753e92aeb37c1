title: The stop event passes its payload to the gate
covers: [SKILLHOOK-4]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .mode: "gate\n"
steps:
  - run: skill-hook --event=stop
    stdin: {fixture: payloads/stop-active.json}
    expect:
      stdout: {lacks: '"decision"'}
      changes: {}
  - run: skill-hook --event=stop
    stdin: {fixture: payloads/stop.json}
    expect:
      json: {decision: block, reason: {contains: Phase 2}}
