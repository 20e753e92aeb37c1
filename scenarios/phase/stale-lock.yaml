title: A lock directory from a writer that died long ago does not block
covers: [PHASE-11]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .pwf-locks/phase-status.lock/.owner: {text: "phase-status-4194305-1700000000\n", mtime: 1700000000}
  .pwf-locks/phase-status.lock: {dir: true, mtime: 1700000000}
steps:
  - run: phase-status 2 complete
    expect:
      files: {task_plan.md: {equals: {fixture: plans/between-phases.md}}}
