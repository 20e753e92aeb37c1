title: A completed phase ends a stall, with no ledger entry
covers: [SKILLHOOK-11]
steps:
  - run: init-session --gated Demo
  - run: skill-hook --event=stop
    stdin: {fixture: payloads/stop.json}
    repeat: 2
    together:
      stdout: {find: {regex: '"(decision)"', count: 1}}
  - run: phase-status 1 complete
  - run: phase-status 2 in_progress
  - run: skill-hook --event=stop
    stdin: {fixture: payloads/stop.json}
    expect:
      json: {decision: block, reason: {contains: Phase 2}}
