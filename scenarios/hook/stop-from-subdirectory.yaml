title: A stop is blocked after a cd
covers: [HOOK-7]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .mode: "gate\n"
  src: {dir: true}
steps:
  - run: pwf hook
    cwd: src
    stdin: {fixture: payloads/stop.json}
    env: {CLAUDE_PROJECT_DIR: '${project}'}
    expect:
      json: {decision: block}
