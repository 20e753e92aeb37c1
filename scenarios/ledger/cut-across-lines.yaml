title: The limit holds for the whole summary, not for each line
covers: [LEDGER-7]
vars:
  line: {text: a, times: 150}
  summary: "${line}\n${line}"
steps:
  - run: ledger-append note ${summary}
    expect:
      files: {ledger-main.jsonl: {jsonl: {0.summary: {regex: '^a{150} a{49}$'}}}}
