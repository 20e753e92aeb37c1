title: A preview writes nothing, and plain install turns on no hook
covers: [INSTALL-5]
steps:
  - run: pwf install --hooks
    expect:
      stdout: {contains: [settings.json, Stop, --yes]}
      files: {.claude: {kind: absent}}
      changes: {}
  - run: pwf install
    expect:
      files:
        .claude/settings.json: {kind: absent}
        .claude/skills/planning-with-files/SKILL.md: {not_regex: '^hooks:'}
