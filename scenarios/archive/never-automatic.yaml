title: Neither a check nor a new plan archives an old, finished one
covers: [ARCHIVE-13]
files:
  .planning/fence/task_plan.md: {fixture: plans/complete.md, mtime: 1000000000}
steps:
  - run: check-complete --gate
    stdin: '{}'
    expect: {changes: {}}
  - run: init-session Next
    expect:
      changes: {created: [.planning/.active_plan, '.planning/*-next/*']}
