title: A status edit does not approve other edits, or attest a plan that had no attestation
covers: [ATTEST-10]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .mode: "autonomous\n"
steps:
  - run: phase-status 2 complete
    expect: {changes: {changed: [task_plan.md]}}
  - files:
      .plan-attestation: {text: '0', times: 64}
    run: phase-status 3 complete
    expect: {changes: {changed: [task_plan.md]}}
