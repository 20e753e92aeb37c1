title: A gated root plan that an old named plan hides is reported
covers: [GATE-16]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .mode: "gate\n"
  .planning/old/task_plan.md: {fixture: plans/complete.md}
steps:
  - run: check-complete --gate
    stdin: '{}'
    expect: {stdout: '', stderr: {contains: gate is off}}
  - run: check-complete
    expect: {stdout: {contains: ALL PHASES COMPLETE}, stderr: {contains: gate is off}}
