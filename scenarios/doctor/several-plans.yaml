title: With two plans, the doctor advises PLAN_ID
covers: [DOCTOR-3]
files:
  .planning/.active_plan: "a\n"
  .planning/a/task_plan.md: {fixture: plans/three-phases.md}
  .planning/b/task_plan.md: {fixture: plans/complete.md}
steps:
  - run: plan-doctor
    expect:
      stdout: {regex: '^(WARN|FAIL)  ', find: {regex: PLAN_ID, count: {min: 1}}}
