title: Init with no name writes the three planning files at the project root
covers: [INIT-1]
steps:
  - run: init-session
    expect:
      changes: {created: [task_plan.md, findings.md, progress.md]}
      files:
        task_plan.md:
          contains: in_progress
          find: {regex: '(pending)', count: {min: 4}}
