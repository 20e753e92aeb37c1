title: With no plan, the gate prints nothing
covers: [GATE-10]
steps:
  - run: check-complete --gate
    stdin: '{}'
    expect: {stdout: '', stderr: '', changes: {}}
