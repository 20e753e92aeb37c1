title: The script form refuses a move in the shell's words and order
covers: [CLI-2]
vars:
  needs: (needs a real directory inside the project with a regular task_plan.md).
  root: '${project}/.planning'
files:
  .planning/a/task_plan.md: {fixture: plans/complete.md}
  .planning/.archive/a/task_plan.md: {fixture: plans/complete.md}
  .planning/locked/task_plan.md: {fixture: plans/complete.md, mode: '0000'}
  empty: {dir: true}
  linked/.planning: {link: ../.planning}
  odd/.planning/a/task_plan.md: {fixture: plans/complete.md}
  odd/.planning/.archive: "a file\n"
steps:
  - each:
      - {place: empty, op: archive, id: ../a, pin: '', message: invalid plan ID. Use a named directory under .planning.}
      - {place: empty, op: restore, id: a, pin: '', message: 'planning directory not found: ${project}/empty/.planning'}
      - {place: linked, op: archive, id: a, pin: '', message: 'planning directory is outside the project, is a link, or cannot be verified.'}
      - {place: ., op: archive, id: b, pin: b, message: 'no plan to archive at ${root}/b ${needs}'}
      - {place: ., op: archive, id: a, pin: a, message: PLAN_ID selects this plan in the current environment; unset it before archiving.}
      - {place: odd, op: archive, id: a, pin: '', message: 'archive directory is not a real directory inside the project: ${project}/odd/.planning/.archive'}
      - {place: odd, op: restore, id: a, pin: '', message: 'no archive directory inside the project at ${project}/odd/.planning/.archive'}
      - {place: ., op: restore, id: b, pin: '', message: 'no archived plan at ${root}/.archive/b ${needs}'}
      - {place: ., op: archive, id: a, pin: '', message: '${root}/.archive/a already exists; restore or rename it first.'}
      - {place: ., op: restore, id: a, pin: '', message: '${root}/a already exists; archive or rename it first.'}
      - {place: ., op: archive, id: locked, pin: '', message: 'cannot read ${root}/locked/task_plan.md'}
    run: pwf script set-active-plan.sh --${op} ${id}
    cwd: '${place}'
    env: {PLAN_ID: '${pin}'}
    expect: {exit: 1, stdout: '', stderr: "Error: ${message}\n", changes: {}}
