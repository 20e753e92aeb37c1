title: The output starts with the plan and the attestation file
covers: [ATTEST-8]
files:
  .planning/garden/task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: attest-plan
    expect:
      stdout:
        regex: '\APlan: ${project}/\.planning/garden/task_plan\.md\nAttestation: ${project}/\.planning/garden/\.attestation\n'
