title: A broken plan fails at its line, and so does a gated plan in doubt or with no phases
covers: [DOCTOR-4]
steps:
  - files: {task_plan.md: "### Phase 1: Dig [complete]\n\n### Phase2\n"}
    run: pwf doctor
    expect: &line-3
      exit: 1
      stdout: {regex: '^FAIL  plan: .*(task_plan\.md:|line )3\b'}
  - files: {task_plan.md: "### Phase 1: Dig [complete]\n\n### Phase 2: Plant\n", .mode: "gate\n"}
    run: pwf attest
  - run: pwf doctor
    expect: *line-3
  - files: {task_plan.md: "# Notes\n"}
    run: pwf attest
  - run: pwf doctor
    expect:
      exit: 1
      stdout: {regex: '^FAIL  ', contains: '### Phase'}
