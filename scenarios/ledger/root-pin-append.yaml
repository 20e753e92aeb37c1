title: Append follows PWF_PLAN_ROOT
covers: [LEDGER-9]
files:
  task_plan.md: {fixture: context/done.md}
  app/.planning/a/task_plan.md: {fixture: context/open.md}
steps:
  - run: ledger-append note Text
    env: {PWF_PLAN_ROOT: '${project}/app'}
    expect:
      changes: {created: [app/.planning/a/ledger-main.jsonl]}
