title: An entry never joins a last line that lacks its LF
covers: [LEDGER-12]
files:
  ledger-main.jsonl: '{"tick":1,"event":"note"}'
steps:
  - run: ledger-append progress Text
    expect:
      files: {ledger-main.jsonl: {lines: 2, jsonl: {'*.tick': [1, 2]}}}
