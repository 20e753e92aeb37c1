title: A missing or wrong attestation is a finding
covers: [DOCTOR-1, DOCTOR-2]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .mode: "autonomous\n"
steps:
  - run: plan-doctor
    expect: &finding
      stdout: {regex: '^(WARN|FAIL)  .*attest', not_regex: '^PASS  injection'}
      changes: {}
  - files: {.plan-attestation: {text: '0', times: 64}}
    run: plan-doctor
    expect: *finding
