title: A byte order mark does not hide the first phase from the listing
covers: [LIST-4]
files:
  .planning/a/task_plan.md: {text: "### Phase 1: A [complete]\n### Phase 2: B [pending]\n", bom: true}
steps:
  - run: set-active-plan --list
    expect:
      stdout: {contains: 'a - 1/2 complete, 0 in_progress, 1 pending'}
