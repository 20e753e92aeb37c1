title: A prompt with an empty or invalid payload still gets the plan
covers: [SKILLHOOK-6]
files:
  task_plan.md: {fixture: plans/three-phases.md}
steps:
  - each: [{payload: ''}, {payload: '{"session_id":'}, {payload: '[]'}]
    run: skill-hook --event=userprompt
    stdin: '${payload}'
    expect:
      stdout: {contains: Grow beans}
