title: Each page reads the disk afresh
covers: [LIST-14]
files:
  '.planning/p${n}/task_plan.md': {fixture: plans/complete.md, count: 2}
steps:
  - run: set-active-plan --list --json --offset 1
    expect:
      json: {candidates.*.plan_id: [p2]}
  - files: {.planning/p0/task_plan.md: {fixture: plans/three-phases.md}}
    run: set-active-plan --list --json --offset 1
    expect:
      json: {candidates.*.plan_id: [p1, p2]}
