title: Asking for help creates nothing
covers: [INIT-7]
steps:
  - run: init-session ${flag}
    each: [{flag: --help}, {flag: -h}]
    expect:
      stdout: {regex: '(?i)gated'}
      changes: {}
