title: Appends at once to one ledger are all kept, with distinct ticks
covers: [DURABLE-2]
files:
  task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: ledger-append note "Entry ${n}"
    parallel: 8
    timeout: 60
    expect:
      files:
        ledger-main.jsonl:
          jsonl: {'*.tick': [1, 2, 3, 4, 5, 6, 7, 8], '*.summary': {unique: true}}
