title: A last page that is exactly full is not truncated
covers: [LIST-14]
files:
  '.planning/p${n}/task_plan.md': {fixture: plans/complete.md, count: 4}
  .planning/q-no-plan: {dir: true}
steps:
  - run: set-active-plan --list --json --limit 2 --offset 2
    expect:
      json: {candidates.*.plan_id: [p3, p4], limits.returned: 2, limits.truncated: false, limits.next_offset: null}
