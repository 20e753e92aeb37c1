title: The attestation is none, missing, valid or tampered
covers: [STATUS-4]
files:
  task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: pwf status --json
    expect:
      json: {attestation: none}
  - files: {.mode: "autonomous\n"}
    run: pwf status --json
    expect:
      json: {attestation: missing}
  - run: pwf attest
  - run: pwf status --json
    expect:
      json: {attestation: valid}
  - files: {task_plan.md: {append: "Edited.\n"}}
    run: pwf status --json
    expect:
      json: {attestation: tampered}
