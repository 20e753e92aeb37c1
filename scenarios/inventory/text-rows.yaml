title: The text listing has a sorted row for each named plan and marks the pointer
covers: [LIST-1, LIST-5]
files:
  task_plan.md: {fixture: plans/complete.md}
  .planning/.active_plan: "garden\n"
  .planning/garden/task_plan.md: {fixture: plans/three-phases.md}
  .planning/fence/task_plan.md: {fixture: plans/complete.md}
  .planning/notes/task_plan.md: "# Notes\n"
steps:
  - run: set-active-plan --list
    env: {PLAN_ID: fence}
    expect:
      stdout:
        regex: '\AAvailable plans:$'
        find:
          regex: '^- (.*)$'
          equals:
            - fence - 2/2 complete, 0 in_progress, 0 pending
            - garden [active] - 1/3 complete, 1 in_progress, 1 pending
            - notes - 0/0 complete, 0 in_progress, 0 pending
      stderr: ''
      changes: {}
