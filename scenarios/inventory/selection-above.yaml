title: From a subdirectory, the project's plan is outside the scope
covers: [LIST-13]
files:
  .git: {dir: true}
  .planning/a/task_plan.md: {fixture: plans/three-phases.md}
  src: {dir: true}
steps:
  - run: set-active-plan --list --json
    cwd: src
    expect:
      json:
        scope.project_root: '${project}/src'
        selection.status: outside_scope
        selection.plan_id: null
        candidates: []
