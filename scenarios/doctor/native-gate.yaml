title: Status and the doctor do not promise a block that the hook would not give
covers: [DOCTOR-4, STATUS-3]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .mode: "gate\n"
  app/.planning/inner/task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: pwf attest
  - run: pwf hook
    stdin: {fixture: payloads/stop.json}
    expect:
      json: {.: {keys: [systemMessage]}}
  - run: pwf status --json
    expect:
      json: {gate.would_block: false, gate.reason: {contains: nested}}
  - run: pwf doctor
    expect:
      stdout: {regex: '^WARN  gate: .*nested'}
  - name: A mode file that cannot be read
    files: {.mode: {text: "gate\n", mode: '000'}}
    run: pwf doctor
    expect:
      exit: 1
      stdout: {regex: '^FAIL  gate: .*\.mode'}
