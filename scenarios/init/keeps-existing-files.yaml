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
  - name: Notes that have text keep it
    files:
      task_plan.md: {remove: true}
      findings.md: "The soil is clay.\n"
      progress.md: "Turned the soil.\n"
    run: init-session
    expect:
      stdout: {contains: ['findings.md already exists, skipping', 'progress.md already exists, skipping']}
      changes: {created: [task_plan.md]}
