title: After /clear the model gets the plan with its progress, and none of the conversation
covers: [LIVE-1]
files:
  task_plan.md: {fixture: plans/three-phases.md}
steps:
  - user: The password is swordfish. Plant the beans.
    model:
      - {sees: {contains: [swordfish, Grow beans by June]}, run: phase-status 2 complete}
      - run: phase-status 3 in_progress
      - {write: progress.md, content: "Sowed both rows.\n"}
      - say: The trowel is in the shed.
  - user: /clear
  - user: Carry on.
    model:
      - sees:
          contains: [Grow beans by June, Sowed both rows]
          regex: 'Lay the hose\n- \*\*Status:\*\* in_progress'
          not_regex: 'Sow two rows\n- \*\*Status:\*\* in_progress'
          lacks: [swordfish, trowel]
        say: Watering next.
