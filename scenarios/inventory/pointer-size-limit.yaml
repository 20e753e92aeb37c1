title: A pointer over 256 bytes is invalid and leaves an unpinned selection unknown
covers: [LIST-11, LIST-12]
files:
  .planning/a/task_plan.md: {fixture: plans/three-phases.md}
  .planning/.active_plan: {parts: [a, {text: "\n", times: 255}]}
steps:
  - run: set-active-plan --list --json
    expect:
      json: {shared_default.status: present, selection.status: selected}
  - files: {.planning/.active_plan: {append: "\n"}}
    run: set-active-plan --list --json
    expect:
      json: {shared_default.status: invalid, selection.status: unknown, selection.plan_id: null}
  - run: set-active-plan --list --json
    env: {PLAN_ID: a}
    expect:
      json: {selection.status: selected, selection.plan_id: a}
