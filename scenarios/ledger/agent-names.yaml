title: An agent's name cannot leave the plan's directory
covers: [LEDGER-3]
steps:
  - each:
      - {given: worker_1-b, agent: worker_1-b}
      - {given: ../a b/c, agent: abc}
      - {given: ../.., agent: main}
    run: ledger-append note Text --agent ${given}
    expect:
      changes: {created: ['ledger-${agent}.jsonl']}
      files: {'ledger-${agent}.jsonl': {jsonl: {0.agent: '${agent}'}}}
