title: A refusal is one line, with control characters made harmless
covers: [ATTEST-7]
files:
  .planning/plan-${n}/task_plan.md: {fixture: plans/three-phases.md, count: 2}
steps:
  - run: attest-plan
    expect: {exit: 1, stderr: {contains: Multiple plans, lacks: No task_plan.md found}}
  - run: attest-plan
    env: {PLAN_ID: "a\e[31m\nb"}
    expect: {exit: 1, stderr: {lines: 1, contains: 'PLAN_ID=a?[31m?b '}}
