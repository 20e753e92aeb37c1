title: Help lists every command, and each command's help has an example
covers: [CLI-5]
steps:
  - each: &commands
      - {command: init}
      - {command: phase}
      - {command: finish}
      - {command: check}
      - {command: status}
      - {command: resolve}
      - {command: use}
      - {command: list}
      - {command: archive}
      - {command: restore}
      - {command: attest}
      - {command: ledger}
      - {command: inject}
      - {command: hook}
      - {command: doctor}
      - {command: install}
      - {command: uninstall}
    run: pwf --help
    expect:
      stdout: {regex: '^\s+${command}\s'}
      stderr: ''
  - each: *commands
    run: pwf ${command} --help
    expect:
      stdout: {regex: '(?si)usage:.*pwf ${command}.*example.*pwf ${command}'}
      stderr: ''
      changes: {}
