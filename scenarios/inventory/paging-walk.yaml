title: Following next_offset gives every candidate once, in order
covers: [LIST-14]
vars: {offset: '0'}
files:
  task_plan.md: {fixture: plans/three-phases.md}
  '.planning/p${n}/task_plan.md': {fixture: plans/complete.md, count: 7}
  .planning/p3-link: {link: p3}
steps:
  - run: set-active-plan --list --json --limit 3 --offset ${offset}
    repeat: 10
    capture: {offset: '"next_offset":(\d+)'}
    while: offset
    together:
      stdout:
        find: {regex: '"kind":"\w+","plan_id":"?(\w+)', equals: ['null', p1, p2, p3, p4, p5, p6, p7]}
      jsonl: {'*.limits.next_offset': [3, 6, null]}
