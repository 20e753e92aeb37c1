title: A finished plan, a plan with no phases and no plan have no active heading
covers: [LEDGER-13]
steps:
  - run: ledger-summary
    expect:
      stdout: "=== RUN LEDGER ===\nentries: 0\nphases: 0/0 complete\nin_progress: none\n==================\n"
  - files: {task_plan.md: "# Notes\n"}
    run: ledger-summary
    expect:
      stdout: {contains: "phases: 0/0 complete\nin_progress: none\n"}
  - files: {task_plan.md: {fixture: plans/complete.md}}
    run: ledger-summary
    expect:
      stdout: {contains: "phases: 2/2 complete\nin_progress: none\n"}
