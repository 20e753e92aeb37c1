title: A gated five-phase run changes hands at every step
covers: [RECOVER-3]
needs: [ledger]
steps:
  - {run: init-session --gated Relay, capture: {id: '^PLAN_ID=(\S+)$'}}
  - {run: check-complete --gate, by: peer, stdin: '{}', expect: {json: {reason: {contains: ["'Phase 1", 0/5]}}}}

  - {run: phase-status 1 complete}
  - {run: phase-status 2 in_progress, by: peer}
  - run: attest-plan
    expect: &attested
      files:
        .planning/${id}/.attestation: {sha256_of: '.planning/${id}/task_plan.md'}
  - {run: ledger-append phase_complete One, by: peer}
  - {run: check-complete --gate, stdin: '{}', expect: {json: {reason: {contains: ["'Phase 2", 1/5]}}}}

  - {run: phase-status 2 complete, by: peer}
  - {run: phase-status 3 in_progress}
  - {run: attest-plan, by: peer, expect: *attested}
  - {run: ledger-append phase_complete Two}
  - {run: check-complete --gate, by: peer, stdin: '{}', expect: {json: {reason: {contains: ["'Phase 3", 2/5]}}}}

  - {run: phase-status 3 complete}
  - {run: phase-status 4 in_progress, by: peer}
  - {run: attest-plan, expect: *attested}
  - {run: ledger-append phase_complete Three, by: peer}
  - {run: check-complete --gate, stdin: '{}', expect: {json: {reason: {contains: ["'Phase 4", 3/5]}}}}

  - {run: phase-status 4 complete, by: peer}
  - {run: phase-status 5 in_progress}
  - {run: attest-plan, by: peer, expect: *attested}
  - {run: ledger-append phase_complete Four}
  - {run: check-complete --gate, by: peer, stdin: '{}', expect: {json: {reason: {contains: ["'Phase 5", 4/5]}}}}

  - {run: phase-status 5 complete}
  - {run: attest-plan, by: peer, expect: *attested}
  - {run: check-complete --gate, stdin: '{}', expect: {stdout: ''}}
  - run: check-complete
    by: peer
    expect:
      stdout: {contains: ALL PHASES COMPLETE (5/5)}
      files:
        .planning/${id}/ledger-main.jsonl: {jsonl: {'*.tick': [1, 2, 3, 4]}}
