title: Straight after init, the plain check advises and exits 0
covers: [CHECK-1]
steps:
  - run: init-session
  - run: check-complete
    expect:
      stdout:
        contains: '[planning-with-files] Task in progress (0/5 phases complete). Update progress.md before stopping.'
        lacks: '"decision"'
      changes: {}
