title: The text listing says when there is nothing to list
covers: [LIST-2]
steps:
  - run: set-active-plan --list
    expect: {stdout: "No planning directory found.\n", changes: {}}
  - files: {.planning: {dir: true}}
    run: set-active-plan --list
    expect:
      stdout: {contains: No named plans found., not_regex: '^- '}
