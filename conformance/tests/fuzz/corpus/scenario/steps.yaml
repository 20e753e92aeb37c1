title: Steps
covers: [GATE-1]
vars: {a: {text: "x${n}", times: 3}}
env: {A: b, B: null}
files:
  task_plan.md: {fixture: plans/complete.md, eol: crlf, bom: true}
  d/${nn}: {count: 2, parts: [a, {hex: ff fe}], mode: '0600'}
steps:
  - run: init-session --gated "A b"
    capture: {id: 'ID=(\S+)'}
    repeat: 2
    while: id
    together: {stdout: {lines: {min: 1}}}
  - run: check-complete --gate
    each: [{b: '1'}, {b: '2'}]
    stdin: {text: '{}', open: true}
    expect: &e
      exit: 0
      json: {decision: block, reason: {regex: '${id}.*'}}
      files: {'*.md': {kind: file, contains: [a]}}
      changes: {created: ['.planning/${id}/*']}
  - {run: pwf status, parallel: 2, timeout: 1.5, expect: *e}
