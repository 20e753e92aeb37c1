title: An edit that does not fit leaves no lock, so the retry works
covers: [DURABLE-5]
files:
  task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: phase-status 2 complete
    full_disk_at: 0
    expect: {exit: 1, stderr: {lines: {min: 1}}, changes: {}}
  - run: phase-status 2 complete
    expect: {changes: {changed: [task_plan.md]}}
