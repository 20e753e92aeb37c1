title: A gated plan with its hooks installed passes on every topic
covers: [DOCTOR-4, DOCTOR-5]
steps:
  - run: pwf install --hooks --yes
  - run: pwf init --gated Demo
  - each: [{topic: selection}, {topic: plan}, {topic: gate}, {topic: attestation}, {topic: injection}, {topic: hooks}]
    run: pwf doctor
    expect:
      stdout: {regex: '^(PASS|info)  ${topic}: ', not_regex: '^(WARN|FAIL)'}
      changes: {}
  - run: pwf doctor --json
    expect:
      json:
        .: {keys: [schema_version, ok, checks]}
        schema_version: 1
        ok: true
        checks: {length: {min: 6}}
        checks.0: {keys: [topic, level, message, remedy]}
