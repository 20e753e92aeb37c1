title: Under session isolation, the root plan counts as a second plan
covers: [SELECT-5]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .planning/fence/task_plan.md: {fixture: plans/complete.md}
steps:
  - run: resolve-plan-dir --check-ambiguity
    expect: {stdout: ''}
  - files: {.planning/sessions: {dir: true}}
    run: resolve-plan-dir --check-ambiguity
    expect: {stdout: "PWF_PLAN_AMBIGUOUS_V1\n"}
