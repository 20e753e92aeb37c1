title: A heading marker and a status line add up, for every command
covers: [GRAMMAR-4]
needs: [ledger]
files:
  .planning/garden/task_plan.md: "### Phase 1: Dig\n- **Status:** complete\n### Phase 2: Plant [complete]\n"
steps:
  - run: set-active-plan --list
    expect: {stdout: {contains: 2/2 complete}}
  - run: check-complete
    expect: {stdout: {contains: ALL PHASES COMPLETE (2/2)}}
  - run: ledger-summary
    expect: {stdout: {contains: 'phases: 2/2'}}
