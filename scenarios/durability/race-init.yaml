title: Eight inits of one name at once get a plan each
covers: [DURABLE-3]
steps:
  - run: init-session Garden
    parallel: 8
    timeout: 60
    together:
      stdout: {find: {regex: '^PLAN_ID=(\S+)', count: 8, unique: true}}
    expect:
      files:
        .planning/*-garden/task_plan.md: {contains: Phase 1}
        .planning/*-garden-8/task_plan.md: {contains: Phase 1}
