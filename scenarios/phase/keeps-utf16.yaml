title: UTF-16 stays UTF-16, in either byte order
covers: [PHASE-5]
steps:
  - files:
      task_plan.md: {fixture: plans/three-phases.md, eol: crlf, bom: true, encoding: utf-16le}
    run: phase-status 2 complete
    expect:
      files:
        task_plan.md: {equals: {fixture: plans/between-phases.md, eol: crlf, bom: true, encoding: utf-16le}}
  - files:
      task_plan.md: {text: "### Phase 1: 花园 🌱 [pending]\n", bom: true, encoding: utf-16be}
    run: phase-status 1 complete
    expect:
      files:
        task_plan.md: {equals: {text: "### Phase 1: 花园 🌱 [complete]\n", bom: true, encoding: utf-16be}}
