title: A padded pointer is followed, and a useless one is passed over
covers: [SELECT-2]
files:
  .planning/garden/task_plan.md: {fixture: plans/three-phases.md}
  .planning/planless: {dir: true}
  outside/task_plan.md: {fixture: plans/complete.md}
steps:
  - files: {.planning/.active_plan: '${pointer}'}
    run: resolve-plan-dir
    each:
      - {pointer: planless, id: planless}
      - {pointer: "\uFEFFplanless\r\n", id: planless}
      - {pointer: "  planless \n\n", id: planless}
      - {pointer: "gone\n", id: garden}
      - {pointer: "../outside\n", id: garden}
      - {pointer: '', id: garden}
    expect: {stdout: "${project}/.planning/${id}\n", stderr: ''}
