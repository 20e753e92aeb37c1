title: Quotes, backslashes and control characters leave one valid line
covers: [LEDGER-6]
vars: {summary: "say \"hi\" \\ $HOME %s\tà\n计\e!"}
steps:
  - run: ledger-append note ${summary} --phase 'a"b' --files 'c\d,e"f'
    expect:
      files:
        ledger-main.jsonl:
          lines: 1
          jsonl: {0.summary: 'say "hi" \ $HOME %s à 计 !', 0.phase: 'a"b', 0.files: ['c\d', 'e"f']}
