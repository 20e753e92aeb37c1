title: A file argument is read in place of the selected plan, with the state beside it
covers: [CHECK-4]
files:
  task_plan.md: {fixture: plans/complete.md}
  docs/roadmap.md: {fixture: plans/three-phases.md}
  docs/.mode: "gate\n"
steps:
  - run: check-complete docs/roadmap.md
    env: {PLAN_ID: typo}
    expect: {stdout: {contains: (1/3 phases complete)}}
  - run: check-complete docs/roadmap.md --gate
    stdin: '{}'
    expect:
      json: {decision: block}
      changes: {created: [docs/.stop_blocks, docs/.gate_last_ledger]}
  - run: check-complete docs/missing.md
    expect: {stdout: {contains: No task_plan.md found}}
