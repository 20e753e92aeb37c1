title: The text listing points at archiving, counts archived plans and lists them apart
covers: [ARCHIVE-10]
files:
  .planning/garden/task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: set-active-plan --list
    expect:
      stdout: {contains: Archive a finished plan with, lacks: archived plan(s)}
  - run: set-active-plan --list --archived
    expect: {stdout: "No archived plans found.\n"}
  - files:
      '.planning/.archive/old-${n}/task_plan.md': {fixture: plans/complete.md, count: 2}
    run: set-active-plan --list
    expect:
      stdout: {regex: '^2 archived plan\(s\): ', lacks: old-1}
  - run: set-active-plan --list --archived
    expect:
      stdout:
        contains: |
          Archived plans:
          - old-1 - 2/2 complete, 0 in_progress, 0 pending
          - old-2 - 2/2 complete, 0 in_progress, 0 pending
        regex: '^Restore with '
        lacks: garden
      changes: {}
