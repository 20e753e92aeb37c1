title: The smart view does not count a fenced example
covers: [INJECT-19]
files:
  task_plan.md:
    parts: [{fixture: plans/three-phases.md}, "```\n### Phase 9: Example\n- **Status:** complete\n```\n"]
steps:
  - run: inject-plan
    env: {PWF_INJECT: smart}
    expect:
      stdout: {contains: 'phases: 1/3 complete'}
