title: A plan directory linked outside the project gets no entry
covers: [LEDGER-9]
files:
  .planning/a: {link: ../../o}
  ../o/task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: ledger-append note Text
    env: {PLAN_ID: a}
    expect: {exit: 1, changes: {}}
