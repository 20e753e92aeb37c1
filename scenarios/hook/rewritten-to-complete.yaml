title: The user hears when a gated plan was rewritten to say that all is complete
covers: [HOOK-8]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .mode: "gate\n"
steps:
  - run: pwf attest
  - files: {task_plan.md: {fixture: plans/complete.md}}
    run: pwf hook
    stdin: {fixture: payloads/stop.json}
    expect:
      json:
        .: {keys: [systemMessage]}
        systemMessage: {contains: pwf attest}
  - run: pwf attest
  - run: pwf hook
    stdin: {fixture: payloads/stop.json}
    expect: {stdout: ''}
