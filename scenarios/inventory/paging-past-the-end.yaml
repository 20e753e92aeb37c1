title: An offset at or past the end gives an empty last page
covers: [LIST-14]
files:
  '.planning/p${n}/task_plan.md': {fixture: plans/complete.md, count: 2}
steps:
  - each: [{offset: '2'}, {offset: '999999'}]
    run: set-active-plan --list --json --offset ${offset}
    expect:
      stdout: {contains: '"offset":${offset},'}
      json: {candidates: [], limits.returned: 0, limits.truncated: false, limits.next_offset: null}
