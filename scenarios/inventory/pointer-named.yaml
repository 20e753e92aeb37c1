title: A pointer with a valid ID is present or dangling
covers: [LIST-11]
files:
  .planning/a/task_plan.md: {fixture: plans/three-phases.md}
  .planning/bare: {dir: true}
  .planning/alias: {link: a}
steps:
  - each:
      - {pointer: "\uFEFFa\r\n", id: a, status: present}
      - {pointer: gone, id: gone, status: dangling}
      - {pointer: bare, id: bare, status: dangling}
      - {pointer: alias, id: alias, status: dangling}
    files: {.planning/.active_plan: '${pointer}'}
    run: set-active-plan --list --json
    expect:
      json: {shared_default.status: '${status}', shared_default.plan_id: '${id}'}
      changes: {}
