title: A mistyped PLAN_ID injects no other plan
covers: [INJECT-10]
env: {PLAN_ID: bleu}
files:
  task_plan.md: {fixture: plans/complete.md}
  .planning/blue/task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: inject-plan
    expect:
      stdout: |
        [planning-with-files] PLAN_ID does not name a plan directory under .planning: bleu — nothing injected. Fix or unset the pin; a broken pin fails closed rather than selecting another plan.
  - run: inject-plan --context=pretool
    expect: {stdout: ''}
