title: A summary may start with a dash
covers: [LEDGER-6]
steps:
  - run: ledger-append note '- fixed it'
    expect:
      files: {ledger-main.jsonl: {jsonl: {0.summary: '- fixed it'}}}
