title: A project reached through a link selects its plan
covers: [SELECT-11]
files:
  .planning/garden/task_plan.md: {fixture: plans/three-phases.md}
  ../shortcut: {link: project}
steps:
  - run: resolve-plan-dir
    cwd: ../shortcut
    expect:
      stdout: {one_of: ["${project}/.planning/garden\n", "${sandbox}/shortcut/.planning/garden\n"]}
