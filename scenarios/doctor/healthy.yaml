title: The doctor passes a plan that is injected, and finds no fault where there is none
covers: [DOCTOR-1]
steps:
  - run: plan-doctor
    expect:
      stdout: {regex: '^(PASS|info)  ', not_regex: '^FAIL'}
      changes: {}
  - files: {.planning/a/task_plan.md: {fixture: plans/three-phases.md}}
    run: plan-doctor
    expect:
      stdout: {regex: '^PASS  injection: ', not_regex: '^FAIL'}
      changes: {}
