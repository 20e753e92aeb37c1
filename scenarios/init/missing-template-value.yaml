title: --template with no value is an error
covers: [INIT-12]
steps:
  - run: init-session --template
    expect: {exit: 1, stderr: {regex: '(?i)template'}, changes: {}}
