title: Without a pin the selection is the root plan, the one named plan, or ambiguous
covers: [LIST-12]
steps:
  - files: {task_plan.md: {fixture: plans/three-phases.md}}
    run: set-active-plan --list --json
    expect:
      json: {selection.status: legacy_root, selection.plan_id: null}
  - files: {.planning/a/task_plan.md: {fixture: plans/three-phases.md}}
    run: set-active-plan --list --json
    expect:
      json: {selection.status: selected, selection.plan_id: a}
  - files: {.planning/b/task_plan.md: {fixture: plans/three-phases.md}, .planning/.active_plan: "b\n"}
    run: set-active-plan --list --json
    expect:
      json: {selection.status: ambiguous, selection.plan_id: null, shared_default.plan_id: b}
      stderr: ''
