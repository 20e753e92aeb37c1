title: A mistyped command gets a suggestion, and a far-fetched one gets the help
covers: [CLI-6]
steps:
  - each:
      - {typed: stauts, meant: status}
      - {typed: archve, meant: archive}
      - {typed: finnish, meant: finish}
    run: pwf ${typed}
    expect:
      exit: 2
      stdout: ''
      stderr: {contains: '${typed}', regex: 'Did you mean.*${meant}'}
      changes: {}
  - run: pwf xylophone
    expect: {exit: 2, stderr: {contains: --help, lacks: Did you mean}}
