title: A phase with no status word is refused, with the line to add
covers: [PHASE-9]
steps:
  - files: {task_plan.md: '${plan}'}
    run: phase-status 1 in_progress
    each: [{plan: "### Phase 1: Dig\n- [x] Turn the soil\n"}, {plan: "### Phase 1: Dig ✅\n"}]
    expect: {exit: 1, stderr: {contains: '**Status:** in_progress'}, changes: {}}
