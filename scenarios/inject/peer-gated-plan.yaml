title: The target's own gated plan, with a ledger, is injected exactly as the peer does it
covers: [INJECT-4, INJECT-6]
steps:
  - run: init-session --gated Garden
  - run: ledger-append progress Dug --agent worker
  - &peer
    run: inject-plan
    by: peer
    capture: {context: '(?s)\A(.*)\z'}
    expect:
      stdout: {contains: ['Plan-SHA256: ', 'agent worker: progress']}
  - &same
    run: inject-plan
    expect: {stdout: '${context}'}
  - run: phase-status 1 complete
  - run: phase-status 2 in_progress
  - run: attest-plan
  - *peer
  - *same
  - run: inject-plan
    by: peer
    env: {PWF_INJECT: smart}
    capture: {context: '(?s)\A(.*phases: 1/5.*)\z'}
  - run: inject-plan
    env: {PWF_INJECT: smart}
    expect: {stdout: '${context}'}
