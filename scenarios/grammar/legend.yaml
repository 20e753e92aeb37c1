title: A legend does not block a finished plan
covers: [GRAMMAR-11]
files:
  task_plan.md: {parts: [{fixture: plans/complete.md}, "\n## Legend\nAn open phase is marked [in_progress].\n"]}
  .mode: "gate\n"
steps:
  - run: check-complete --gate
    stdin: '{}'
    expect: {stdout: '', changes: {}}
