title: With finish, a gated plan stays attested and blocks once in every phase
covers: [PHASE-13]
steps:
  - run: init-session --gated Run
    capture: {id: '^PLAN_ID=(\S+)$'}
  - run: check-complete --gate
    stdin: '{}'
    expect: {json: {reason: {contains: "phase 'Phase 1"}}}
  - run: pwf finish 1
    expect:
      files:
        .planning/${id}/.attestation: {sha256_of: '.planning/${id}/task_plan.md'}
  - run: check-complete --gate
    stdin: '{}'
    expect: {json: {reason: {contains: ["phase 'Phase 2", '(1/5 complete, gate block 1/20)']}}}
  - run: pwf finish ${phase}
    each: [{phase: '2'}, {phase: '3'}, {phase: '4'}, {phase: '5'}]
  - run: check-complete --gate
    stdin: '{}'
    expect: {stdout: '', stderr: ''}
