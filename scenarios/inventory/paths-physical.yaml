title: A project entered through a link is reported by its physical path
covers: [LIST-7]
files:
  .planning/a/task_plan.md: {fixture: plans/three-phases.md}
  ../alias: {link: project}
steps:
  - run: set-active-plan --list --json
    cwd: ../alias
    expect:
      json:
        scope.project_root: '${project}'
        candidates.0.files.task_plan.path: '${project}/.planning/a/task_plan.md'
