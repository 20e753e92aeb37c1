title: Only a real change to complete resets the counter
covers: [GATE-15]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .mode: "gate\n"
  .stop_blocks: "3\n"
steps:
  - run: phase-status 1 complete
    expect: {changes: {}}
  - run: phase-status 3 in_progress
    expect: {changes: {changed: [task_plan.md]}}
  - run: phase-status 3 complete
    expect: {files: {.stop_blocks: {regex: '\A0\s*\z'}}}
