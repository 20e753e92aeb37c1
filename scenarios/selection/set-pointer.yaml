title: Setting the pointer changes that file alone
covers: [SELECT-8]
files:
  .planning/garden/task_plan.md: {fixture: plans/three-phases.md}
  .planning/fence/task_plan.md: {fixture: plans/complete.md}
steps:
  - run: set-active-plan fence
    expect:
      changes: {created: [.planning/.active_plan]}
      files: {.planning/.active_plan: {mode: '0644'}}
  - run: set-active-plan garden
    expect:
      stdout: {contains: ["Active plan set to: garden\nPath: ${project}/.planning/garden\n", PLAN_ID]}
      changes: {changed: [.planning/.active_plan]}
      files: {.planning/.active_plan: {regex: '\Agarden\s*\z'}}
