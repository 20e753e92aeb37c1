title: A CRLF plan leaves no CR in the summary
covers: [LEDGER-15]
files:
  task_plan.md: {fixture: plans/three-phases.md, eol: crlf}
steps:
  - run: ledger-summary
    expect:
      stdout: {contains: "phases: 1/3 complete\nin_progress: ### Phase 2: Plant\n"}
