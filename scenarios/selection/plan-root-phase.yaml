title: phase-status follows PWF_PLAN_ROOT
covers: [SELECT-6]
env: {PWF_PLAN_ROOT: '${sandbox}/other'}
files:
  .planning/here/task_plan.md: {fixture: plans/three-phases.md}
  ../other/.planning/there/task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: phase-status 2 complete
    expect: {changes: {changed: [../other/.planning/there/task_plan.md]}}
