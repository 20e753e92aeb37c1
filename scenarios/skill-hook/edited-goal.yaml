title: A hand edit to a gated plan is refused until it is attested
covers: [SKILLHOOK-1]
steps:
  - run: init-session --gated Demo
    capture: {id: 'PLAN_ID=(\S+)'}
  - files: {'.planning/${id}/task_plan.md': {append: "A new goal.\n"}}
    run: skill-hook --event=userprompt
    stdin: {fixture: payloads/prompt.json}
    expect:
      stdout: {contains: PLAN TAMPERED, lacks: BEGIN-PWF-DATA}
  - run: attest-plan
  - run: skill-hook --event=userprompt
    stdin: {fixture: payloads/prompt.json}
    expect:
      stdout: {contains: BEGIN-PWF-DATA kind=plan, lacks: PLAN TAMPERED}
