title: Edits at once keep the attestation valid
covers: [DURABLE-1]
files:
  task_plan.md: {text: "### Phase ${n}: Row\n- **Status:** pending\n", times: 4}
steps:
  - run: attest-plan
  - run: phase-status ${n} complete
    parallel: 4
    timeout: 60
    expect:
      files:
        task_plan.md: {lacks: pending}
        .plan-attestation: {sha256_of: task_plan.md}
