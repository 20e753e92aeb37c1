title: The analytics template is another plan, with its first phase in progress
covers: [INIT-6]
steps:
  - run: init-session Plain
  - run: init-session ${flag} analytics ${name}
    each: [{flag: --template, name: long}, {flag: -t, name: short}]
    expect:
      stdout: {contains: '(template: analytics)', lacks: Unknown template}
      files:
        .planning/*-${name}/task_plan.md: {regex: '^### Phase 1\b', contains: '**Status:** in_progress'}
