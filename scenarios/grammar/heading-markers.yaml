title: Markers on headings count, and hold the gate beside status lines
covers: [GRAMMAR-2]
files:
  task_plan.md: "### Phase 1: Dig [complete]\n### Phase 2: Plant [complete]\n"
  .mode: "gate\n"
steps:
  - run: check-complete
    expect: {stdout: {contains: ALL PHASES COMPLETE (2/2)}}
  - files:
      task_plan.md: {append: "### Phase 3: Water [in_progress]\n### Phase 4: Reap\n- **Status:** pending\n"}
    run: check-complete --gate
    stdin: '{}'
    expect: {json: {decision: block, reason: {contains: 2/4 complete}}}
