title: Finish starts the first pending phase after its own, and none while another is open
covers: [PHASE-13]
steps:
  - files:
      task_plan.md: "### Phase 1 [${a}]\n### Phase 2 [in_progress]\n### Phase 3 [${c}]\n### Phase 4 [pending]\n"
    run: pwf finish 2
    each:
      - {a: pending, c: complete, after_c: complete, after_d: in_progress}
      - {a: complete, c: pending, after_c: in_progress, after_d: pending}
      - {a: in_progress, c: pending, after_c: pending, after_d: pending}
      - {a: complete, c: in_progress, after_c: in_progress, after_d: pending}
    expect:
      files:
        task_plan.md: "### Phase 1 [${a}]\n### Phase 2 [complete]\n### Phase 3 [${after_c}]\n### Phase 4 [${after_d}]\n"
