title: CR line ends stay, alone or mixed with others
covers: [PHASE-5]
files:
  task_plan.md: {fixture: plans/three-phases.md, eol: cr}
steps:
  - run: phase-status 2 complete
    expect:
      files: {task_plan.md: {equals: {fixture: plans/between-phases.md, eol: cr}}}
  - files: {task_plan.md: "# Garden\r\n### Phase 1: Dig\n- **Status:** pending\rNotes\n"}
    run: phase-status 1 complete
    expect:
      files: {task_plan.md: "# Garden\r\n### Phase 1: Dig\n- **Status:** complete\rNotes\n"}
