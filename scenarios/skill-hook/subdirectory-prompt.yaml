title: A prompt gets the plan after a cd
covers: [SKILLHOOK-10]
env: {CLAUDE_PROJECT_DIR: '${project}'}
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .mode: "autonomous gate\n"
  src: {dir: true}
steps:
  - run: attest-plan
  - run: skill-hook --event=userprompt
    cwd: src
    stdin: {fixture: payloads/prompt.json}
    expect:
      stdout: {contains: [Grow beans, 'phases: 1/3 complete']}
