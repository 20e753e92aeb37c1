title: An inline marker is edited, and so is every other marker of the phase
covers: [PHASE-8]
steps:
  - files: {task_plan.md: '${before}'}
    run: phase-status 1 complete
    each:
      - {before: "### Phase 1: Dig [in_progress]\n", after: "### Phase 1: Dig [complete]\n"}
      - {before: "### Phase 1: Dig\n- [pending]\n", after: "### Phase 1: Dig\n- [complete]\n"}
      - {before: "## Phase 1: Dig (pending)\n", after: "## Phase 1: Dig (complete)\n"}
      - {before: "## Phase 1: Dig 🔄\n", after: "## Phase 1: Dig [complete]\n"}
      - before: "### Phase 1: Dig [pending]\n- **Status:** in_progress\n"
        after: "### Phase 1: Dig [complete]\n- **Status:** complete\n"
    expect:
      files: {task_plan.md: '${after}'}
