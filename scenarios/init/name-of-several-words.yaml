title: Unquoted words make one name
covers: [INIT-4]
steps:
  - run: init-session Fix login bug
    expect:
      stdout: {regex: '^PLAN_ID=\d{4}-\d\d-\d\d-fix-login-bug$'}
