title: The pointer is shown as unset, active or stale
covers: [SELECT-9]
env: {PLAN_ID: fence}
files:
  .planning/garden/task_plan.md: {fixture: plans/three-phases.md}
  .planning/fence/task_plan.md: {fixture: plans/complete.md}
steps:
  - run: set-active-plan
    expect: {stdout: "No active plan set.\n", changes: {}}
  - files: {.planning/.active_plan: "garden\r\n"}
    run: set-active-plan
    expect: {stdout: "Active plan: garden\nPath: ${project}/.planning/garden\n"}
  - files: {.planning/.active_plan: "gone\n"}
    run: set-active-plan
    expect:
      stdout: "Active plan pointer: gone (directory not found or outside project - stale pointer)\n"
      changes: {}
