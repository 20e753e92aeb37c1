title: A tick follows the highest of any agent, past empty files and junk
covers: [LEDGER-4]
files:
  ledger-a.jsonl: "{\"tick\":9,\"event\":\"note\"}\n"
  ledger-b.jsonl: "{\"tick\":2,\"event\":\"note\"}\r\n{\"tick\": 10,\"event\":\"note\"}\r\nnot an entry\n\n"
  ledger-c.jsonl: ''
  other.jsonl: "{\"tick\":99}\n"
steps:
  - run: ledger-append note 'says "tick":500' --agent a
    expect:
      files: {ledger-a.jsonl: {jsonl: {'*.tick': [9, 11]}}}
  - run: ledger-append note Text
    expect:
      files: {ledger-main.jsonl: {jsonl: {'*.tick': [12]}}}
