title: A UTF-16 plan is injected as text
covers: [INJECT-19]
files:
  task_plan.md: {fixture: plans/three-phases.md, eol: crlf, bom: true, encoding: utf-16le}
steps:
  - run: inject-plan
    expect:
      stdout: {contains: Grow beans by June.}
