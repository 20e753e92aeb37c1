title: An emoji as the 200th character is kept whole
covers: [LEDGER-7]
vars:
  kept: {parts: [{text: a, times: 199}, 🌱]}
steps:
  - run: ledger-append note ${kept}more
    expect:
      files: {ledger-main.jsonl: {jsonl: {0.summary: '${kept}'}}}
