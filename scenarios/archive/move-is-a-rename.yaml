title: Archive moves a file that it could not have copied, and keeps times
covers: [ARCHIVE-2]
files:
  .planning/fence/task_plan.md: {fixture: plans/complete.md, mtime: 1600000000}
  .planning/fence/findings.md: {text: "private\n", mode: '0000'}
steps:
  - run: set-active-plan --archive fence --yes
  - run: set-active-plan --list --json --archived
    expect:
      json:
        candidates.0.files.task_plan.modified_at: 1600000000
        candidates.0.files.findings.status: unreadable
