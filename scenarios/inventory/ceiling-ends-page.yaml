title: A page ends at the byte ceiling and names the next candidate
covers: [LIST-15]
files:
  '.planning/p${nn}/task_plan.md': {fixture: plans/complete.md, count: 60}
steps:
  - run: set-active-plan --list --json --limit 100
    capture: {returned: '"returned":(\d+)'}
    expect:
      stdout: {bytes: {min: 8192, max: 16384}, contains: '"next_offset":${returned},'}
      json: {candidates: {length: {min: 1, max: 59}}, limits.truncated: true, limits.skipped: 0, warnings: []}
