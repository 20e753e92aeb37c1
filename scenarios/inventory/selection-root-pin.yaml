title: PWF_PLAN_ROOT changes the selection's status and never the scope
covers: [LIST-7, LIST-12]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  ../other/.planning/there/task_plan.md: {fixture: plans/three-phases.md}
steps:
  - each:
      - {root: '${project}', status: legacy_root}
      - {root: '${sandbox}/other', status: outside_scope}
      - {root: '${sandbox}/gone', status: rejected}
      - {root: '/${project}', status: rejected}
      - {root: ., status: rejected}
    run: set-active-plan --list --json
    env: {PWF_PLAN_ROOT: '${root}'}
    expect:
      json:
        scope.project_root: '${project}'
        selection.status: '${status}'
        selection.plan_id: null
        candidates.*.kind: [root]
  - name: A pin on a project with no plan
    files: {task_plan.md: {remove: true}}
    run: set-active-plan --list --json
    env: {PWF_PLAN_ROOT: '${project}'}
    expect:
      json: {selection.status: rejected}
