title: Control characters in a plan reach neither stdout nor stderr
covers: [CLI-7]
vars:
  codes: "\e[2J\e]0;title\a\b\u009B31m"
files:
  .mode: "gate\n"
  task_plan.md: |
    # Garden ${codes}
    ## Next Step
    Sow ${codes}
    ### Phase 1: Dig ${codes}
    - **Status:** in_progress
    ### Phase 2: Plant ${codes}
    - **Status:** blocked${codes}
steps:
  - run: pwf status
    expect:
      stdout: {contains: [Garden, Dig, Sow], not_regex: &control '[\x00-\x08\x0b-\x1f\x7f\x{80}-\x{9f}]'}
  - each: [{command: doctor}, {command: check}]
    run: pwf ${command}
    expect: &clean
      exit: {max: 1}
      stdout: {lines: {min: 1}, not_regex: *control}
      stderr: {not_regex: *control}
  - run: pwf check --validate
    expect: *clean
  - run: pwf check --gate
    stdin: '{}'
    expect: *clean
  - run: pwf ledger summary
    expect: *clean
  - run: pwf finish 1
    expect: *clean
