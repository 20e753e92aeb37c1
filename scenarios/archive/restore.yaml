title: Restore previews, then moves the plan back and leaves the pointer alone
covers: [ARCHIVE-4]
files:
  .planning/.active_plan: "other\n"
  .planning/.archive/garden/task_plan.md: {fixture: plans/three-phases.md}
  .planning/.archive/garden/.mode: "gate\n"
steps:
  - run: set-active-plan --restore garden
    expect:
      stdout:
        contains:
          - "Would restore plan: garden (1/3 complete, 1 in_progress, 1 pending)\n"
          - "  from: ${project}/.planning/.archive/garden\n  to:   ${project}/.planning/garden\n"
      changes: {}
  - run: set-active-plan --restore garden --yes
    expect:
      stdout: {contains: "Restored plan: garden\n  to: ${project}/.planning/garden\n"}
      files:
        .planning/garden/task_plan.md: {equals: {fixture: plans/three-phases.md}}
        .planning/garden/.mode: "gate\n"
        .planning/.archive: {kind: dir}
      changes: {removed: ['.planning/.archive/garden/*'], created: ['.planning/garden/*']}
