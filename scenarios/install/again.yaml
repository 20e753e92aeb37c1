title: A second install changes nothing but a missing file
covers: [INSTALL-3]
steps:
  - run: pwf install
  - run: pwf install
    expect: {changes: {}}
  - files: {.claude/skills/plan-survives-clear/SKILL.md: {remove: true}}
    run: pwf install
    expect:
      changes: {created: [.claude/skills/plan-survives-clear/SKILL.md]}
