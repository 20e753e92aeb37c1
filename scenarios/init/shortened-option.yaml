title: The typo --gate makes no plan
covers: [INIT-12]
steps:
  - run: init-session --gate
    expect: {exit: 1, stderr: {regex: '(?i)gate'}, changes: {}}
