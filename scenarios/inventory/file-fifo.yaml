title: A named pipe is excluded and never opened
covers: [LIST-9]
files:
  .planning/a/task_plan.md: {fixture: plans/three-phases.md}
  .planning/a/progress.md: {fifo: true}
steps:
  - run: set-active-plan --list --json
    expect:
      json: {candidates.0.files.progress.status: excluded}
