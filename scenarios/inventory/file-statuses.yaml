title: Files are readable, missing, unreadable or excluded, and only readable ones have a time
covers: [LIST-9, LIST-10]
files:
  .planning/a/task_plan.md: {fixture: plans/three-phases.md, mtime: 1600000000}
  .planning/a/findings.md: {link: task_plan.md}
  .planning/b/task_plan.md: {fixture: plans/three-phases.md, mode: '0000'}
  .planning/b/findings.md: {dir: true}
  .planning/b/progress.md: {text: '', mtime: 1500000000}
steps:
  - run: set-active-plan --list --json
    expect:
      json:
        candidates.*.files.task_plan.status: [readable, unreadable]
        candidates.*.files.task_plan.modified_at: [1600000000, null]
        candidates.*.files.findings.status: [excluded, excluded]
        candidates.*.files.findings.modified_at: [null, null]
        candidates.*.files.progress.status: [missing, readable]
        candidates.*.files.progress.modified_at: [null, 1500000000]
        candidates.*.phases.status: [parsed, unavailable]
        candidates.*.phases.total: [3, 0]
