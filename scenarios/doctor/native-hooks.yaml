title: Absent hooks are advice; broken settings or a program that is gone are faults
covers: [DOCTOR-4]
files:
  task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: pwf doctor
    expect:
      stdout: {contains: pwf install --hooks}
  - each:
      - {settings: '{"hooks": '}
      - {settings: '{"hooks":{"Stop":[{"hooks":[{"type":"command","command":"${project}/gone/pwf","args":["hook"]}]}]}}'}
    files: {.claude/settings.json: '${settings}'}
    run: pwf doctor
    expect:
      exit: 1
      stdout: {regex: '^FAIL  hooks: '}
      changes: {}
  - files: {.claude/settings.json: '{"disableAllHooks": true}'}
    run: pwf doctor
    expect:
      stdout: {regex: '^WARN  hooks: .*disableAllHooks'}
