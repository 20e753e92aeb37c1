title: A root plan in a directory of the user's choice is edited and attested there
covers: [SELECT-14]
env: {PWF_PLAN_ROOT: '${project}/docs/tasks'}
files:
  task_plan.md: {fixture: plans/complete.md}
  docs/tasks/task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: phase-status 2 complete
    expect: {changes: {changed: [docs/tasks/task_plan.md]}}
  - run: attest-plan
    expect: {changes: {created: [docs/tasks/.plan-attestation]}}
