title: A nested project's plan stops injection until a pin chooses
covers: [INJECT-16]
files:
  .planning/outer/task_plan.md: {fixture: plans/complete.md}
  'app${n}/.planning/inner/task_plan.md': {fixture: plans/three-phases.md, count: 4}
steps:
  - run: inject-plan
    expect:
      stdout: >
        [planning-with-files] Ambiguous plan: this cwd has an active plan and a nested project below it has its
        own (app1, app2, app3). Nothing injected. Pin the thread with PWF_PLAN_ROOT=<absolute path> or PLAN_ID=<slug>.
  - run: inject-plan --context=pretool
    expect: {stdout: ''}
  - run: inject-plan
    env: {PWF_PLAN_ROOT: '${project}/app1'}
    expect:
      stdout: {contains: Garden, lacks: Fence}
  - run: inject-plan
    env: {PLAN_ID: outer}
    expect:
      stdout: {contains: Fence, lacks: Garden}
