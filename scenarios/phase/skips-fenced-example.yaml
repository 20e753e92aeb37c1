title: A fenced example before the status is not edited
covers: [PHASE-7]
vars:
  before: "### Phase 1: Dig\n```\n- **Status:** pending\n```\n"
files:
  task_plan.md: "${before}- **Status:** in_progress\n"
steps:
  - run: phase-status 1 complete
    expect:
      files: {task_plan.md: "${before}- **Status:** complete\n"}
