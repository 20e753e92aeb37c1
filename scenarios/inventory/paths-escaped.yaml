title: Quotes and control characters in a path are escaped
covers: [LIST-7]
project: "say \"hi\"\tand\nbye"
files:
  task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: set-active-plan --list --json
    expect:
      stdout: {lines: 1}
      json:
        scope.project_root: '${project}'
        candidates.0.files.task_plan.path: '${project}/task_plan.md'
