title: The user hears when a second plan, a bad pin or a lack of phases turns the gate off
covers: [HOOK-8]
files:
  .planning/one/task_plan.md: {fixture: plans/complete.md}
  .planning/two/task_plan.md: "# Notes\n"
  .planning/two/.mode: "gate\n"
steps:
  - each: [{pin: ''}, {pin: typo}, {pin: two}]
    run: pwf hook
    stdin: {fixture: payloads/stop.json}
    env: {PLAN_ID: '${pin}'}
    expect:
      json:
        .: {keys: [systemMessage]}
        systemMessage: {contains: gate is off}
      changes: {}
  - name: No gated plan, no notice
    files: {.planning/two/.mode: {remove: true}}
    run: pwf hook
    stdin: {fixture: payloads/stop.json}
    expect:
      stdout: {lacks: gate is off}
