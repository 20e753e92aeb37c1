title: An unknown option of a native command exits 2 and writes nothing
covers: [CLI-6]
files:
  task_plan.md: {fixture: plans/three-phases.md}
steps:
  - each: [{command: status}, {command: finish}, {command: install}, {command: uninstall}]
    run: pwf ${command} --colour
    expect: {exit: 2, stdout: '', stderr: {contains: --colour}, changes: {}}
