title: A sessions directory that shuts the session out is a finding
covers: [DOCTOR-2]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .planning/sessions: {dir: true}
steps:
  - run: plan-doctor
    expect:
      stdout: {regex: '^(WARN|FAIL)  ', contains: sessions, not_regex: '^PASS  injection'}
