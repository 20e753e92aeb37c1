title: A nested project is a finding that advises a pin
covers: [DOCTOR-2]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  app/.planning/inner/task_plan.md: {fixture: plans/complete.md}
steps:
  - run: plan-doctor
    expect:
      stdout: {regex: '^(WARN|FAIL)  ', contains: PWF_PLAN_ROOT, not_regex: '^PASS  injection'}
