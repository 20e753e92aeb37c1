title: With no usable name, a named plan is untitled and random
covers: [INIT-4]
steps:
  - run: init-session ${argument}
    each: [{argument: --plan-dir}, {argument: 计划}]
    expect:
      stdout: {regex: '^PLAN_ID=\d{4}-\d\d-\d\d-untitled-[0-9a-f]{8}$'}
      files:
        task_plan.md: {kind: absent}
