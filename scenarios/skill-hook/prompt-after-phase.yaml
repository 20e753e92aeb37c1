title: A gated plan is still injected after phase-status
covers: [SKILLHOOK-11]
steps:
  - run: init-session --gated Demo
  - run: phase-status 1 complete
  - run: skill-hook --event=userprompt
    stdin: {fixture: payloads/prompt.json}
    expect:
      stdout: {contains: [BEGIN-PWF-DATA kind=plan, 'phases: 1/5 complete'], lacks: PLAN TAMPERED}
