title: A limit of 100 is accepted
covers: [LIST-14]
files:
  '.planning/p${n}/task_plan.md': {fixture: plans/complete.md, count: 3}
steps:
  - run: set-active-plan --list --json --limit 100 --offset 0
    expect:
      json: {candidates.*.plan_id: [p1, p2, p3], limits.limit: 100, limits.returned: 3, limits.truncated: false}
