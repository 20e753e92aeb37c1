title: A line added past the injected head blocks a named plan until it is attested again
covers: [INJECT-8]
files:
  .planning/a/task_plan.md: {text: "plan ${n}\n", times: 60}
steps:
  - run: attest-plan
  - files: {.planning/a/task_plan.md: {append: "One more line.\n"}}
    run: inject-plan
    expect:
      stdout: {contains: PLAN TAMPERED, lacks: BEGIN-PWF-DATA}
  - run: attest-plan
  - run: inject-plan
    expect:
      stdout: {contains: "plan 50\n", lacks: PLAN TAMPERED}
