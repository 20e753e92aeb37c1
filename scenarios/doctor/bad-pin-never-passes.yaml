title: The selection does not pass under a PWF_PLAN_ROOT that does not exist
covers: [DOCTOR-3]
files:
  task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: plan-doctor
    env: {PWF_PLAN_ROOT: '${project}/gone'}
    expect:
      stdout: {regex: '^(WARN|FAIL)  ', find: {regex: '^PASS  (resolver|selection)', count: 0}}
