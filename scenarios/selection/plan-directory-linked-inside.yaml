title: A link to a plan directory is neither selected nor counted
covers: [SELECT-7]
files:
  .planning/garden/task_plan.md: {fixture: plans/three-phases.md}
  .planning/alias: {link: garden}
  .planning/.active_plan: "alias\n"
steps:
  - run: resolve-plan-dir
    expect: {stdout: "${project}/.planning/garden\n"}
  - run: resolve-plan-dir
    env: {PLAN_ID: alias}
    expect: {stdout: ''}
