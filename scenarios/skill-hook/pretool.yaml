title: The pre-tool context is one JSON object, whatever the plan holds
covers: [SKILLHOOK-2]
files:
  task_plan.md: "# \"Jardín\" 🌱\nC:\\beans\t%s\e[0m\r\n"
steps:
  - run: skill-hook --event=pretool
    stdin: {fixture: payloads/pre-tool.json}
    expect:
      stdout: {lines: 1}
      json:
        .: {keys: [hookSpecificOutput]}
        hookSpecificOutput.hookEventName: PreToolUse
        hookSpecificOutput.additionalContext:
          contains: "===\n# \"Jardín\" 🌱\nC:\\beans %s [0m \n\n===END"
          regex: '\A\[planning-with-files\] DATA ONLY(?s:.*)===\z'
      changes: {}
