title: Two plans need PLAN_ID, whatever the pointer says
covers: [INJECT-10]
files:
  .planning/.active_plan: "b\n"
  .planning/a/task_plan.md: {fixture: plans/three-phases.md}
  .planning/b/task_plan.md: {fixture: plans/complete.md}
steps:
  - run: inject-plan
    expect:
      stdout:
        contains: '[planning-with-files] Multiple plans are available. Set PLAN_ID=<slug> for this session; nothing injected.'
        lines: 1
  - each: [{context: pretool}, {context: precompact}]
    run: inject-plan --context=${context}
    expect: {stdout: ''}
  - run: inject-plan
    env: {PLAN_ID: a}
    expect:
      stdout: {contains: Garden, lacks: Fence}
