title: The summary follows PWF_PLAN_ROOT
covers: [LEDGER-9]
files:
  task_plan.md: {fixture: plans/complete.md}
  app/.planning/a/task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: ledger-summary
    env: {PWF_PLAN_ROOT: '${project}/app'}
    expect:
      stdout: {contains: 'phases: 1/3 complete'}
