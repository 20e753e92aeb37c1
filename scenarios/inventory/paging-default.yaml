title: The default page ends at twenty candidates
covers: [LIST-14]
files:
  '.planning/p${nn}/task_plan.md': {fixture: plans/complete.md, count: 21}
steps:
  - run: set-active-plan --list --json
    expect:
      # Under a very long sandbox path, the byte ceiling comes first.
      stdout: {regex: '"returned":20,"truncated":true,"next_offset":20,|\A.{14000}'}
      json: {limits.limit: 20, limits.truncated: true, candidates: {length: {max: 20}}, candidates.0.plan_id: p01}
