title: A long summary is cut at 200 characters, before it is escaped
covers: [LEDGER-6]
vars:
  kept: {parts: [{text: a, times: 199}, '"']}
steps:
  - run: ledger-append note ${kept}more
    expect:
      files: {ledger-main.jsonl: {jsonl: {0.summary: '${kept}'}}}
