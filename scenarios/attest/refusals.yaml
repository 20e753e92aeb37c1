title: No plan, several plans and a bad pin are each refused by name
covers: [ATTEST-4]
steps:
  - run: attest-plan
    expect: {exit: 1, stderr: {contains: No task_plan.md found}, changes: {}}
  - files:
      task_plan.md: {fixture: plans/three-phases.md}
      .planning/plan-${n}/task_plan.md: {fixture: plans/three-phases.md, count: 2}
      .planning/.active_plan: "plan-1\n"
    run: attest-plan
    expect: {exit: 1, stderr: {contains: Multiple plans are available}, changes: {}}
  - run: attest-plan
    env: {PLAN_ID: typo}
    expect: {exit: 1, stderr: {contains: PLAN_ID=typo names no plan directory}, changes: {}}
  - run: attest-plan
    env: {PWF_PLAN_ROOT: missing}
    expect: {exit: 1, stderr: {contains: PWF_PLAN_ROOT=missing did not resolve}, changes: {}}
