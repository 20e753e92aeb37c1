title: A plan directory given to the summary replaces the selection
covers: [LEDGER-14]
files:
  task_plan.md: {fixture: plans/complete.md}
  elsewhere/task_plan.md: {fixture: plans/three-phases.md}
  elsewhere/ledger-main.jsonl: "{\"tick\":1,\"event\":\"note\"}\n"
steps:
  - run: ledger-summary elsewhere
    expect:
      stdout: {contains: ['entries: 1', 'phases: 1/3 complete']}
  - run: ledger-summary gone
    expect:
      stdout: {contains: 'ledger: unavailable (plan dir argument does not exist)', lacks: 'phases:'}
