title: Install keeps a file of its own that was edited since
covers: [INSTALL-3]
steps:
  - run: pwf install
  - files: {.claude/skills/planning-with-files/SKILL.md: {append: "My own rule.\n"}}
    run: pwf install
    expect: {exit: 1, stderr: {contains: [SKILL.md, --force]}, changes: {}}
