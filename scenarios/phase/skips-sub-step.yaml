title: A sub-step's status is not the phase's
covers: [PHASE-7]
vars:
  step: "### Phase 1: Dig\n#### Phase 1a: Clear stones\n- [complete] Rake\n- Step one **Status:** pending\n"
files:
  task_plan.md: "${step}- **Status:** in_progress\n"
steps:
  - run: phase-status 1 complete
    expect:
      files: {task_plan.md: "${step}- **Status:** complete\n"}
