title: A pointer that is a link does not hide the only named plan
covers: [SELECT-2]
files:
  task_plan.md: {fixture: plans/complete.md}
  .planning/garden/task_plan.md: {fixture: plans/three-phases.md}
  pointer.txt: "garden\n"
  .planning/.active_plan: {link: ../pointer.txt}
steps:
  - run: resolve-plan-dir
    expect: {stdout: "${project}/.planning/garden\n"}
