title: The analytics template starts with another phase than the default does
covers: [INIT-6]
files:
  .mode: "gate\n"
steps:
  - run: init-session Plain
  - run: check-complete --gate
    stdin: '{}'
    capture: {default_heading: '(Phase 1.*?) *(?:''|\\u0027) is in_progress'}
  - run: init-session ${flag} analytics ${name}
    each: [{flag: --template, name: long}, {flag: -t, name: short}]
    expect:
      stdout: {contains: '(template: analytics)', lacks: Unknown template}
      files:
        .planning/*-${name}/task_plan.md:
          regex: '^### Phase 1\b'
          contains: '**Status:** in_progress'
          lacks: '${default_heading}'
