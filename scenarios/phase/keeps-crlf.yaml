title: CRLF line ends stay, on the edited line too
covers: [PHASE-5]
files:
  task_plan.md: {fixture: plans/three-phases.md, eol: crlf}
steps:
  - run: phase-status 2 complete
    expect:
      files: {task_plan.md: {equals: {fixture: plans/between-phases.md, eol: crlf}}}
