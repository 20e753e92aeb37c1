title: A bad ID, a missing or linked directory and a linked pointer are refused
covers: [SELECT-8]
files:
  .planning/garden/task_plan.md: {fixture: plans/three-phases.md}
  .planning/alias: {link: garden}
  notes.txt: "keep\n"
steps:
  - run: set-active-plan ${id}
    each:
      - {id: ../.planning/garden, cause: invalid plan ID}
      - {id: gone, cause: not found}
      - {id: alias, cause: symlink}
    expect: {exit: 1, stdout: '', stderr: {contains: '${cause}'}, changes: {}}
  - files: {.planning/.active_plan: {link: ../notes.txt}}
    run: set-active-plan garden
    expect: {exit: 1, stdout: '', stderr: {contains: pointer}, changes: {}}
