title: At a file-size limit the plan stays whole, the cause is named, and a retry works
covers: [PHASE-12]
files:
  task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: phase-status 2 complete
    max_file_size: 100
    expect:
      exit: 1
      stdout: ''
      stderr: {regex: '(?i)too large|size|write', lacks: '**Status:**'}
      changes: {}
  - run: phase-status 2 complete
    expect: {changes: {changed: [task_plan.md]}}
