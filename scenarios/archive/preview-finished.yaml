title: The preview of a finished plan shows counts and paths, and changes nothing
covers: [ARCHIVE-1]
files:
  .planning/fence/task_plan.md: {fixture: plans/complete.md}
steps:
  - run: set-active-plan --archive fence
    expect:
      stdout:
        contains:
          - "Would archive plan: fence (2/2 complete, 0 in_progress, 0 pending)\n"
          - "  from: ${project}/.planning/fence\n  to:   ${project}/.planning/.archive/fence\n"
          - The plan is moved, never deleted.
        regex: '(?i)^Run again with -+yes to apply\.$'
        lacks: ['Note:', shared default]
      files: {.planning/.archive: {kind: absent}}
      changes: {}
