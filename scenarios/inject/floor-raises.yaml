title: A named plan cannot shed the project's mode
covers: [INJECT-7]
files:
  .mode: "autonomous inject-smart\n"
  .planning/a/task_plan.md: {fixture: plans/three-phases.md}
  .planning/a/.mode: ''
steps:
  - run: inject-plan
    expect:
      stdout: {contains: requires attested plan, lacks: Grow beans}
  - run: attest-plan
  - run: inject-plan
    expect:
      stdout: {contains: [RUN LEDGER, Sow two rows], lacks: Lay the hose}
