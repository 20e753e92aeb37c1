title: The summary reads a UTF-16 plan
covers: [LEDGER-15]
files:
  task_plan.md: {fixture: plans/three-phases.md, eol: crlf, bom: true, encoding: utf-16le}
steps:
  - run: ledger-summary
    expect:
      stdout: {contains: "phases: 1/3 complete\nin_progress: ### Phase 2: Plant\n"}
