title: A slug that is cut at a hyphen loses it
covers: [INIT-13]
steps:
  - run: init-session "abcdefghij0123456789abcdefghij012345678 tail"
    expect:
      stdout: {regex: '^PLAN_ID=\d{4}-\d\d-\d\d-abcdefghij0123456789abcdefghij012345678$'}
