title: An attestation that does not fit leaves nothing, and the retry works
covers: [DURABLE-5]
files:
  task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: attest-plan
    full_disk_at: 0
    expect: {exit: 1, stderr: {lines: {min: 1}}, changes: {}}
  - run: attest-plan
    expect:
      files: {.plan-attestation: {sha256_of: task_plan.md}}
      changes: {created: [.plan-attestation]}
