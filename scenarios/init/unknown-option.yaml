title: An unknown option is named and nothing is written
covers: [INIT-11]
steps:
  - run: init-session Run --frobnicate
    expect:
      exit: 1
      stderr: {regex: 'Unknown option: -+frobnicate'}
      changes: {}
