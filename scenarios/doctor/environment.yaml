title: A bad pin or the opt-out is a finding that names the variable
covers: [DOCTOR-2]
files:
  task_plan.md: {fixture: plans/three-phases.md}
steps:
  - each:
      - {variable: PLAN_ID, id: typo, root: '', disabled: ''}
      - {variable: PWF_PLAN_ROOT, id: '', root: '${project}/gone', disabled: ''}
      - {variable: PLANNING_DISABLED, id: '', root: '', disabled: '1'}
    run: plan-doctor
    env: {PLAN_ID: '${id}', PWF_PLAN_ROOT: '${root}', PLANNING_DISABLED: '${disabled}'}
    expect:
      stdout: {regex: '^(WARN|FAIL)  ', contains: '${variable}', not_regex: '^PASS  injection'}
