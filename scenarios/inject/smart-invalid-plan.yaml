title: A plan with a phase that has no state gets the plain head
covers: [INJECT-18]
files:
  task_plan.md: {parts: [{fixture: plans/three-phases.md}, "### Phase 4: Harvest\n"]}
steps:
  - run: inject-plan
    env: {PWF_INJECT: smart}
    expect:
      stdout: {contains: [Lay the hose, 'Phase 4: Harvest'], not_regex: '^phases: '}
