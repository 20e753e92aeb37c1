title: A slug keeps ASCII letters and digits, up to 40 characters
covers: [INIT-4]
steps:
  - run: init-session "${name}"
    each:
      - {name: '  Fix: the API (v2)! ', slug: fix-the-api-v2}
      - {name: Café au lait, slug: caf-au-lait}
      - {name: ../../up_and.out, slug: up-and-out}
      - {name: abcdefghij0123456789abcdefghij0123456789cut, slug: abcdefghij0123456789abcdefghij0123456789}
    expect:
      stdout: {regex: '^PLAN_ID=\d{4}-\d\d-\d\d-${slug}$'}
      files:
        .planning/*-${slug}/task_plan.md: {kind: file}
