title: An autonomous plan with no attestation is not injected
covers: [LIVE-6]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .mode: "autonomous\n"
steps:
  - user: Carry on.
    model:
      - {sees: {contains: requires attested plan}, write: notes.txt, content: "Sunny.\n"}
      - {sees: {lacks: [Grow beans by June, Sow two rows]}, say: It needs approval.}
