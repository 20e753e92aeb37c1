title: The root plan comes first, then named plans in byte order, and nothing else
covers: [LIST-8]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .planning/b/task_plan.md: {fixture: plans/three-phases.md}
  .planning/a-9/task_plan.md: {fixture: plans/three-phases.md}
  .planning/a-10/task_plan.md: {fixture: plans/three-phases.md}
  .planning/_x/task_plan.md: {fixture: plans/three-phases.md}
  .planning/Z/task_plan.md: {fixture: plans/three-phases.md}
  .planning/1.0/task_plan.md: {fixture: plans/three-phases.md}
  .planning/bad name/task_plan.md: {fixture: plans/three-phases.md}
  .planning/.hidden/task_plan.md: {fixture: plans/three-phases.md}
  .planning/group/deep/task_plan.md: {fixture: plans/three-phases.md}
  .planning/odd/task_plan.md: {dir: true}
  .planning/plain: "a file\n"
  app/.planning/inner/task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: set-active-plan --list --json
    env: {LANG: en_US.UTF-8}
    expect:
      json:
        candidates.*.plan_id: [null, '1.0', Z, _x, a-10, a-9, b]
        candidates.*.kind: [root, named, named, named, named, named, named]
        limits.skipped: 0
        warnings: []
