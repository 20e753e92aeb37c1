title: Windows-1252 text stays
covers: [PHASE-5]
files:
  task_plan.md: {text: "### Phase 1: Café – 5 €\n- **Status:** pending\n", encoding: windows-1252}
steps:
  - run: phase-status 1 complete
    expect:
      files:
        task_plan.md: {equals: {text: "### Phase 1: Café – 5 €\n- **Status:** complete\n", encoding: windows-1252}}
