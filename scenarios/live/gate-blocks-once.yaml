title: A gated plan blocks a stop, the model hears why, and the second stop ends the turn
covers: [LIVE-3]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .mode: "gate\n"
steps:
  - run: attest-plan
  - user: Plant the beans.
    model:
      - {sees: {lacks: Gated plan incomplete}, say: I am done.}
      # The ledger grows, so only stop_hook_active can let the next stop through.
      - sees: {regex: "Gated plan incomplete: phase 'Phase 2: Plant' is in_progress"}
        run: ledger-append progress "Sowed a row"
      - say: I am done now.
    expect:
      files: {.stop_blocks: {regex: '\A1\s*\z'}}
