title: The ASCII inventory decodes to the same paths and keeps to the ceiling
covers: [CLI-4]
project: 🌱计划计划计划计划计划计划计划计划计划计划计划计划计划计划计划计划计划计划计划计划
files:
  '.planning/p${nn}/task_plan.md': {fixture: plans/complete.md, count: 40}
steps:
  - run: pwf list --json --ascii --limit 100
    expect: &ascii
      stdout: {regex: ['\A[ -~]+\n\z', '(?i)\\ud83c\\udf31\\u8ba1'], bytes: {max: 16384}}
      json:
        scope.project_root: '${project}'
        candidates.0.files.task_plan.path: '${project}/.planning/p01/task_plan.md'
        limits.truncated: true
  - run: pwf script --ascii set-active-plan.ps1 --list --json --limit 100
    expect: *ascii
