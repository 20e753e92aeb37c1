title: PLAN_ID chooses the plan to attest, whatever the pointer says
covers: [SELECT-3, ATTEST-1]
env: {PLAN_ID: garden}
files:
  task_plan.md: {fixture: plans/complete.md}
  .planning/garden/task_plan.md: {fixture: plans/three-phases.md}
  .planning/fence/task_plan.md: {fixture: plans/complete.md}
  .planning/.active_plan: "fence\n"
steps:
  - run: attest-plan
    expect:
      files: {.planning/garden/.attestation: {sha256_of: .planning/garden/task_plan.md}}
      changes: {created: [.planning/garden/.attestation]}
