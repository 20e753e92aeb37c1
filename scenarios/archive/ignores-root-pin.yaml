title: PWF_PLAN_ROOT does not redirect archive or restore
covers: [ARCHIVE-12]
env: {PWF_PLAN_ROOT: '${sandbox}/other'}
files:
  .planning/a/task_plan.md: {fixture: plans/complete.md}
  ../other/.planning/a/task_plan.md: {fixture: plans/complete.md}
steps:
  - run: set-active-plan --archive a --yes
    expect:
      changes: {removed: [.planning/a/task_plan.md], created: [.planning/.archive/a/task_plan.md]}
  - run: set-active-plan --restore a --yes
    expect:
      changes: {created: [.planning/a/task_plan.md], removed: [.planning/.archive/a/task_plan.md]}
