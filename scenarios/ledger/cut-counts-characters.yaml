title: A summary of 150 Chinese characters is kept whole
covers: [LEDGER-7]
vars:
  summary: {text: 计, times: 150}
steps:
  - run: ledger-append note ${summary}
    expect:
      files: {ledger-main.jsonl: {jsonl: {0.summary: '${summary}'}}}
