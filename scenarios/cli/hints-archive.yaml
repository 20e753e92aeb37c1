title: The archive's hints name pwf, the shell script or the PowerShell script
covers: [CLI-3]
files:
  .planning/a/task_plan.md: {fixture: plans/complete.md}
  .planning/.archive/old/task_plan.md: {fixture: plans/complete.md}
steps:
  - run: pwf archive a
    expect:
      stdout: {contains: 'Restore with: pwf restore a', lacks: set-active-plan}
  - run: pwf list
    expect:
      stdout: {contains: [pwf archive <id>, pwf list --archived], lacks: --list}
  - each:
      - {name: set-active-plan.sh, restore: --restore, confirm: --yes}
      - {name: set-active-plan.ps1, restore: -Restore, confirm: -Yes}
    run: pwf script ${name} --archive a
    expect:
      stdout:
        contains: "Restore with: ${name} ${restore} a\nRun again with ${confirm} to apply.\n"
  - run: pwf script set-active-plan.sh --list
    expect:
      stdout: |
        Available plans:
        - a - 2/2 complete, 0 in_progress, 0 pending
        [active] marks the shared default pointer. Set PLAN_ID to pin a session.
        Archive a finished plan with --archive <id> (preview first; nothing is deleted).
        1 archived plan(s): --list --archived
  - run: pwf script set-active-plan.sh --restore old --yes
    expect:
      stdout: {contains: "To make it the default: set-active-plan.sh old   To pin a session: PLAN_ID=old\n"}
