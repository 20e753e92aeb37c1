title: Settings saved with a byte order mark and CRLF are accepted
covers: [INSTALL-6]
files:
  .claude/settings.json: {text: "{\n  \"model\": \"one\"\n}\n", bom: true, eol: crlf}
steps:
  - run: pwf install --hooks --yes
    expect:
      files:
        .claude/settings.json: {regex: ['"model":\s*"one"', '"UserPromptSubmit"']}
