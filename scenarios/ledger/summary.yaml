title: The summary gives counts, the active heading and each agent's last event
covers: [LEDGER-13]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  ledger-worker.jsonl: |
    {"tick":2,"ts":"2026-01-31T09:31:00Z","agent":"worker","phase":"","event":"error","summary":"Private","files":[]}
  ledger-main.jsonl: |
    {"tick":1,"ts":"2026-01-31T09:30:00Z","agent":"main","phase":"","event":"note","summary":"Private","files":[]}
    {"tick":3,"ts":"2026-01-31T09:32:00Z","agent":"main","phase":"","event":"progress","summary":"Private","files":[]}
  ledger-idle.jsonl: ''
steps:
  - run: ledger-summary
    expect:
      stdout: |
        === RUN LEDGER ===
        entries: 3
        phases: 1/3 complete
        in_progress: ### Phase 2: Plant
        agent idle: none
        agent main: progress
        agent worker: error
        ==================
      stderr: ''
      changes: {}
