title: A root plan's attestation is carried forward, though it was saved with CRLF
covers: [ATTEST-10]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .plan-attestation: "fcd2ef641ee6fa14cc97632f7644725ee788ec924a530c8d4e2d8f566c690e25\r\n"
steps:
  - expect:
      files: {.plan-attestation: {sha256_of: task_plan.md}}
  - run: phase-status 2 complete
    expect:
      changes: {changed: [task_plan.md, .plan-attestation]}
      files: {.plan-attestation: {sha256_of: task_plan.md}}
