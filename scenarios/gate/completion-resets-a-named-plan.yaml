title: Completing a phase resets the count of that named plan, and no other
covers: [GATE-15]
env: {PLAN_ID: garden}
files:
  .stop_blocks: "5\n"
  .planning/garden/task_plan.md: {fixture: plans/three-phases.md}
  .planning/garden/.stop_blocks: "3\n"
  .planning/fence/task_plan.md: {fixture: plans/three-phases.md}
  .planning/fence/.stop_blocks: "4\n"
steps:
  - run: phase-status 2 complete
    expect:
      files: {.planning/garden/.stop_blocks: {regex: '\A0\s*\z'}}
      changes: {changed: [.planning/garden/task_plan.md, .planning/garden/.stop_blocks]}
