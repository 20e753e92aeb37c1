title: Each of the six events is accepted
covers: [LEDGER-2]
steps:
  - each: [{event: progress}, {event: phase_complete}, {event: error}, {event: gate_block}, {event: attest}, {event: note}]
    run: ledger-append ${event} Text
    expect:
      files: {ledger-main.jsonl: {jsonl: {-1.event: '${event}'}}}
