title: With two plans and no PLAN_ID, neither is injected
covers: [LIVE-7]
files:
  .planning/garden/task_plan.md: {fixture: plans/three-phases.md}
  .planning/fence/task_plan.md: {fixture: plans/complete.md}
steps:
  - user: Carry on.
    model:
      - {sees: {contains: Multiple plans are available}, write: notes.txt, content: "Sunny.\n"}
      - {sees: {lacks: [Grow beans by June, Keep the rabbits out]}, say: Which plan?}
  - user: Carry on.
    env: {PLAN_ID: garden}
    model:
      - {sees: {contains: Grow beans by June, lacks: Keep the rabbits out}, say: Planting.}
