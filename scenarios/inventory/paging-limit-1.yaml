title: With a limit of 1 each page has one candidate, and the root plan is number 0
covers: [LIST-14]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  '.planning/p${n}/task_plan.md': {fixture: plans/complete.md, count: 2}
steps:
  - run: set-active-plan --list --json --limit 1
    expect:
      json: {candidates.*.kind: [root], limits.limit: 1, limits.returned: 1, limits.truncated: true, limits.next_offset: 1}
  - run: set-active-plan --list --json --offset 1 --limit 1
    expect:
      json: {candidates.*.plan_id: [p1], limits.offset: 1, limits.truncated: true, limits.next_offset: 2, warnings: []}
