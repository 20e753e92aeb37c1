title: From a subdirectory, set-active-plan and init do not reach the project above
covers: [SELECT-17]
files:
  .git: {dir: true}
  .planning/garden/task_plan.md: {fixture: plans/three-phases.md}
  src: {dir: true}
steps:
  - run: set-active-plan garden
    cwd: src
    env: {PWF_PLAN_ROOT: '${root}'}
    each: [{root: ''}, {root: '${project}'}]
    expect: {exit: 1, changes: {}}
  - run: init-session
    cwd: src
    expect: {changes: {created: [src/task_plan.md, src/findings.md, src/progress.md]}}
