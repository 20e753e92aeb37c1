title: With two plans and no pin, the summary is unavailable
covers: [LEDGER-10]
files:
  .planning/.active_plan: "b\n"
  .planning/a/task_plan.md: {fixture: context/open.md}
  .planning/b/task_plan.md: {fixture: context/done.md}
steps:
  - run: ledger-summary
    expect:
      stdout: {contains: 'ledger: unavailable (', lacks: 'phases:'}
