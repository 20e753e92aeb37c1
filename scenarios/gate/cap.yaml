title: The twentieth block is the last, though the ledger grows
covers: [GATE-5]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .mode: "gate\n"
  .stop_blocks: "19\n"
  ledger-main.jsonl: "{\"tick\":1}\n"
steps:
  - run: check-complete --gate
    stdin: '{}'
    expect: {json: {reason: {contains: gate block 20/20}}}
  - files:
      ledger-main.jsonl: {append: "{\"tick\":2}\n"}
    run: check-complete --gate
    stdin: '{}'
    expect:
      stdout:
        contains: Task in progress (1/3
        regex: '^\[planning-with-files\] gate cap reached \(20/20\) (—|--) allowing stop\.$'
        lacks: '"decision"'
      changes: {}
