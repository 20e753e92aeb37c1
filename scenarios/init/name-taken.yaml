title: The same name again gets a numbered directory
covers: [INIT-5]
steps:
  # A run can cross midnight; then the ID is new and needs no number.
  - run: init-session Twin
    capture: {id: '^PLAN_ID=(\S+)$', day: '^PLAN_ID=(\S+)-twin$'}
  - run: init-session Twin
    each: [{number: '2'}, {number: '3'}]
    expect:
      stdout: {regex: '^PLAN_ID=(${id}-${number}$|(?!${day})\d{4}-\d\d-\d\d-twin)'}
      changes: {created: ['.planning/*-twin*/*.md'], changed: [.planning/.active_plan]}
