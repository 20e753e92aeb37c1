title: Non-ASCII paths are raw UTF-8
covers: [LIST-7]
project: jardín 计划 🌱
files:
  .planning/a/task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: set-active-plan --list --json
    expect:
      stdout: {contains: jardín 计划 🌱}
      json:
        scope.project_root: '${project}'
        candidates.0.files.task_plan.path: '${project}/.planning/a/task_plan.md'
        candidates.0.files.findings.path: '${project}/.planning/a/findings.md'
        candidates.0.files.progress.path: '${project}/.planning/a/progress.md'
