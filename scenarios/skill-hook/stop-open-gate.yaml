title: A gated plan lets the agent stop between phases, and when rewritten as finished
covers: [SKILLHOOK-4]
steps:
  - run: init-session --gated Demo
    capture: {id: 'PLAN_ID=(\S+)'}
  - run: phase-status 1 complete
  - run: skill-hook --event=stop
    stdin: {fixture: payloads/stop.json}
    expect:
      stdout: {contains: 1/5 phases complete, lacks: '"decision"'}
  - files: {'.planning/${id}/task_plan.md': {fixture: plans/complete.md}}
    run: skill-hook --event=stop
    stdin: {fixture: payloads/stop.json}
    expect: {stdout: ''}
