title: From inside a named plan's directory, the named attestation is written
covers: [ATTEST-5]
files:
  .planning/garden/task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: attest-plan
    cwd: .planning/garden
    expect: {changes: {created: [.planning/garden/.attestation]}}
