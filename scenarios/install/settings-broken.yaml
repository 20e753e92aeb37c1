title: Settings that cannot be parsed stop the install
covers: [INSTALL-6]
steps:
  - each:
      - {settings: '{"model": "one",}'}
      - {settings: '{"model": "one"} {"more": 1}'}
      - {settings: '[]'}
      - {settings: '{"hooks": "none"}'}
    files: {.claude/settings.json: '${settings}'}
    run: pwf install --hooks --yes
    expect: {exit: 1, stderr: {contains: settings.json}, changes: {}}
