title: A named plan turns off the guard only if the project agrees
covers: [INJECT-7, INJECT-13]
files:
  .mode: ''
  .planning/a/.mode: "plan-guard-off\n"
  .planning/a/task_plan.md: "- [x] One\n- [x] Two\n- [x] Three\n"
steps:
  - run: inject-plan
  - files: {.planning/a/task_plan.md: {replace: '[x]', with: '[ ]'}}
    run: inject-plan
    expect:
      stdout: {contains: 'PLAN REGRESSED: .planning/a/task_plan.md lost 1 checked'}
  - files:
      .mode: "plan-guard-off\n"
      .planning/a/task_plan.md: {replace: '[x]', with: '[ ]'}
    run: inject-plan
    expect:
      stdout: {contains: ACTIVE PLAN, lacks: REGRESSED}
