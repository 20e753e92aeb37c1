title: The reason for a block quotes nothing of an edited plan
covers: [LIVE-13]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .mode: "gate\n"
steps:
  - run: attest-plan
  - files:
      task_plan.md: {replace: 'Phase 2: Plant', with: 'Phase 2: Pave the garden'}
    user: Carry on.
    model:
      - {sees: {contains: PLAN TAMPERED}, say: The plan was changed.}
      - {sees: {contains: Gated plan incomplete, lacks: Pave the garden}, say: It needs approval.}
