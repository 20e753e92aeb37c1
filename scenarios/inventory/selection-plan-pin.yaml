title: PLAN_ID selects its directory, with or without a plan, or is rejected
covers: [LIST-12]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .planning/.active_plan: "a\n"
  .planning/a/task_plan.md: {fixture: plans/three-phases.md}
  .planning/b/task_plan.md: {fixture: plans/three-phases.md}
  .planning/bare: {dir: true}
steps:
  - each: [{id: b}, {id: bare}]
    run: set-active-plan --list --json
    env: {PLAN_ID: '${id}'}
    expect:
      json: {selection.status: selected, selection.plan_id: '${id}', candidates.*.plan_id: [null, a, b]}
  - each: [{id: typo}, {id: ../.planning/a}]
    run: set-active-plan --list --json
    env: {PLAN_ID: '${id}'}
    expect:
      json: {selection.status: rejected, selection.plan_id: null}
      stderr: ''
