title: Validation fails with no plan, an ambiguous selection or a bad pin
covers: [CHECK-7]
steps:
  - run: check-complete --validate
    expect:
      exit: 1
      stderr: {contains: '[planning-with-files] Plan format invalid: task_plan.md was not found.'}
  - files:
      .planning/plan-${n}/task_plan.md: {fixture: plans/complete.md, count: 2}
    run: check-complete --validate
    expect:
      exit: 1
      stderr: {contains: '[planning-with-files] Plan format invalid: select one plan before validation.'}
  - run: check-complete --validate
    env: {PLAN_ID: typo}
    expect:
      exit: 1
      stdout: {contains: did not resolve to a plan}
