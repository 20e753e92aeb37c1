title: A fault in the edit of a linked plan keeps the link, and the attestation valid
covers: [DURABLE-7, DURABLE-9]
files:
  docs/plan.md: {fixture: plans/three-phases.md}
  task_plan.md: {link: docs/plan.md}
steps:
  - run: attest-plan
  - run: phase-status 2 complete
    sweep:
      then:
        - run: phase-status 2 complete
          expect:
            files:
              task_plan.md: {kind: link}
              .plan-attestation: {sha256_of: docs/plan.md}
