title: A mistyped PLAN_ID reaches no other plan's ledger
covers: [LEDGER-9]
env: {PLAN_ID: bleu}
files:
  task_plan.md: {fixture: plans/complete.md}
  .planning/blue/task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: ledger-append note Text
    expect: {exit: 1, stderr: {contains: PLAN_ID}, changes: {}}
  - run: ledger-summary
    expect:
      stdout: {regex: '\A=== RUN LEDGER ===\nledger: unavailable \(.+\)\n={18}\n\z'}
