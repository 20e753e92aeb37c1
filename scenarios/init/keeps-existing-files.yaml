title: Init creates only the files that are missing
covers: [INIT-2]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  progress.md: ''
steps:
  - run: init-session
    expect:
      stdout: {contains: ['task_plan.md already exists, skipping', 'progress.md already exists, skipping']}
      changes: {created: [findings.md]}
