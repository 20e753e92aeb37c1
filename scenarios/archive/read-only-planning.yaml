title: An archive that cannot be created is an error
covers: [ARCHIVE-9]
files:
  .planning/a/task_plan.md: {fixture: plans/complete.md}
  .planning: {dir: true, mode: '0555'}
steps:
  - run: set-active-plan --archive a --yes
    expect: {exit: 1, stdout: '', stderr: {contains: 'Error:'}, changes: {}}
