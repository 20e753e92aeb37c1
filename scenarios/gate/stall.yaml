title: A second stop is allowed until a ledger grows
covers: [GATE-6]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .mode: "gate\n"
  ledger-main.jsonl: "{\"tick\":1}\n"
steps:
  - run: check-complete --gate
    stdin: '{}'
    expect: {json: {decision: block}}
  - files: {progress.md: "Worked hard.\n", other.jsonl: "{}\n"}
    run: check-complete --gate
    stdin: '{}'
    expect:
      stdout:
        contains: Task in progress (1/3
        regex: '^\[planning-with-files\] no progress since last gate block (—|--) allowing stop\.$'
        lacks: '"decision"'
      changes: {}
  - files: {ledger-worker.jsonl: "{\"tick\":2}\n{\"tick\":3}"}
    run: check-complete --gate
    stdin: '{}'
    expect:
      json: {reason: {contains: gate block 2/20}}
      files: {.gate_last_ledger: {regex: '\A3\s*\z'}}
