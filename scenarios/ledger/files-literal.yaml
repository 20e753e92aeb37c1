title: File names that look like patterns are not expanded
covers: [LEDGER-8]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  app/i.js: ''
steps:
  - run: ledger-append note Text --files '*.md,app/[id].js'
    expect:
      files: {ledger-main.jsonl: {jsonl: {0.files: ['*.md', 'app/[id].js']}}}
