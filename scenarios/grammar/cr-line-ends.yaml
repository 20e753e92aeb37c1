title: A plan with CR line ends has the same phases
covers: [GRAMMAR-16]
files:
  task_plan.md: {fixture: plans/three-phases.md, eol: cr}
steps:
  - run: check-complete
    expect: {stdout: {contains: [(1/3 phases complete), 1 phase(s) still in progress]}}
