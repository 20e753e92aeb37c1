title: A nameless init inside a plan's directory attests it as that named plan
covers: [SELECT-16]
needs: [init, attest]
files:
  .planning/alpha: {dir: true}
steps:
  - run: init-session --autonomous
    cwd: .planning/alpha
    expect:
      files:
        .planning/alpha/.attestation: {sha256_of: .planning/alpha/task_plan.md}
        .planning/alpha/.plan-attestation: {kind: absent}
