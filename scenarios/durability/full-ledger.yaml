title: An append that fits only in part fails, and the next is whole
covers: [DURABLE-5]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  ledger-main.jsonl: |
    {"tick":1,"ts":"2026-01-01T00:00:00Z","agent":"main","phase":"","event":"note","summary":"Old","files":[]}
steps:
  - run: ledger-append note Lost
    full_disk_at: 150
    expect: {exit: 1, stdout: {lacks: tick}, stderr: {lines: {min: 1}}, changes: {}}
  - run: ledger-append note Kept
    expect:
      files:
        ledger-main.jsonl: {jsonl: {'*.tick': [1, 2], '*.summary': [Old, Kept]}}
