title: The user hears when the session has moved out of a gated plan's reach
covers: [HOOK-8]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .mode: "gate\n"
  submodule/.git: "gitdir: elsewhere\n"
  example/task_plan.md: {fixture: plans/complete.md}
steps:
  - each: [{folder: submodule}, {folder: example}]
    run: pwf hook
    cwd: ${folder}
    env: {CLAUDE_PROJECT_DIR: '${project}'}
    stdin: {fixture: payloads/stop.json}
    expect:
      json:
        .: {keys: [systemMessage]}
        systemMessage: {contains: [gate is off, PWF_PLAN_ROOT]}
      changes: {}
  - name: A finished plan needs no gate
    files: {task_plan.md: {fixture: plans/complete.md}}
    run: pwf hook
    cwd: submodule
    env: {CLAUDE_PROJECT_DIR: '${project}'}
    stdin: {fixture: payloads/stop.json}
    expect: {stdout: ''}
