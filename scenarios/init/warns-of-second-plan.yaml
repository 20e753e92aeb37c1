title: The second named plan comes with a warning about PLAN_ID
covers: [INIT-16]
steps:
  - run: init-session One
    expect: {stderr: ''}
  - run: init-session Two
    expect: {stderr: {contains: PLAN_ID}}
