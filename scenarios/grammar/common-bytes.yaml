title: CRLF, a byte order mark and a missing final newline give the same counts
covers: [GRAMMAR-14]
steps:
  - files:
      task_plan.md: {fixture: plans/three-phases.md, eol: crlf, bom: true}
    run: check-complete
    expect: &counts
      stdout: {contains: [(1/3 phases complete), 1 phase(s) still in progress, 1 phase(s) pending]}
  - files:
      task_plan.md: "### Phase 1 [complete]\n### Phase 2 [pending]\n### Phase 3\n- **Status:** in_progress"
    run: check-complete
    expect: *counts
