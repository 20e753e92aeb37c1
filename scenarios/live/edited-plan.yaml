title: The text of an edited plan reaches the model only once it is attested
covers: [LIVE-6]
files:
  task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: attest-plan
  - files:
      task_plan.md: {replace: Grow beans by June., with: Pave the garden.}
    user: Carry on.
    model:
      - {sees: {contains: PLAN TAMPERED}, write: notes.txt, content: "Sunny.\n"}
      - {sees: {lacks: [Pave the garden, Sow two rows]}, say: The plan was changed.}
  - user: I approve it.
    model:
      - run: attest-plan
      - {sees: {lacks: Pave the garden}, say: Attested.}
  - user: Carry on.
    model:
      - {sees: {contains: Pave the garden}, say: Paving.}
