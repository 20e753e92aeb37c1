title: A missing or wrong attestation fails and names pwf attest
covers: [DOCTOR-4]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .mode: "autonomous gate\n"
steps:
  - run: pwf doctor
    expect: &fault
      exit: 1
      stdout: {regex: '^FAIL  attestation: ', contains: pwf attest}
  - run: pwf attest
  - run: pwf doctor
  - files: {task_plan.md: {append: "Edited.\n"}}
    run: pwf doctor
    expect: *fault
