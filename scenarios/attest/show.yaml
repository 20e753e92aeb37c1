title: --show prints the stored digest and the nonce, or fails if there is none
covers: [ATTEST-2]
vars:
  plan: ${project}/.planning/garden
  digest: {text: 0123456789abcdef, times: 4}
files:
  .planning/garden/task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: attest-plan --show
    expect:
      exit: 1
      stdout: "[plan-attest] No attestation set for ${plan}/task_plan.md.\n"
  - files:
      .planning/garden/.attestation: "${digest}\n"
      .planning/garden/.nonce: "fedcba9876543210\n"
    run: attest-plan --show
    expect:
      stdout: |
        Plan: ${plan}/task_plan.md
        Attestation: ${plan}/.attestation
        SHA-256: ${digest}
        Nonce: fedcba9876543210
      changes: {}
