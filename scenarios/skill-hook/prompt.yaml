title: Any session's prompt gets exactly the injection, every time
covers: [SKILLHOOK-1]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  progress.md: "2026-01-31T09:30:15Z Dug a row.\n"
steps:
  - run: inject-plan --context=userprompt
    capture: {context: '(?s)\A(.*Grow beans.*Dug a row.*)\z'}
  - each: [{session: s1}, {session: s1}, {session: after-clear}]
    run: skill-hook --event=userprompt
    stdin: '{"session_id":"${session}"}'
    expect: {stdout: '${context}', stderr: '', changes: {}}
