title: The version is one line
covers: [CLI-5]
steps:
  - run: pwf --version
    expect:
      stdout: {regex: '\Apwf \d+\.\d+\.\d+.*\n\z'}
