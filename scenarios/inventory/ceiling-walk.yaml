title: Pages ended by bytes, not characters, leave no gap and no repeat
covers: [LIST-14, LIST-15]
project: 计划计划计划计划计划计划计划计划计划计划计划计划计划计划计划计划计划计划计划计划
vars: {offset: '0'}
files:
  '.planning/p${nn}/task_plan.md': {fixture: plans/complete.md, count: 45}
steps:
  - run: set-active-plan --list --json --limit 100 --offset ${offset}
    repeat: 46
    capture: {offset: '"next_offset":(\d+)'}
    while: offset
    expect:
      stdout: {bytes: {max: 16384}}
      json: {limits.skipped: 0}
    together:
      stdout: {find: {regex: '"kind":"named","plan_id":"(\w+)"', count: 45, unique: true}}
