title: A gated plan blocks with the exact decision, and records the block
covers: [GATE-1]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .mode: "autonomous gate\n"
steps:
  - run: check-complete --gate
    stdin: '{"session_id":"s1","hook_event_name":"Stop","stop_hook_active":false}'
    expect:
      stdout: {lines: 1}
      json:
        .: {keys: [decision, reason]}
        decision: block
        reason: "[planning-with-files] Gated plan incomplete: phase 'Phase 2: Plant' is in_progress (1/3 complete, gate block 1/20). Finish or update the plan, then stop."
      stderr: ''
      changes: {created: [.stop_blocks, .gate_last_ledger]}
      files:
        .stop_blocks: {regex: '\A1\r?\n\z'}
        .gate_last_ledger: {regex: '\A0\r?\n\z'}
