title: The reminder comes once a turn
covers: [HOOK-6]
files:
  task_plan.md: {fixture: plans/three-phases.md}
steps:
  - &once
    run: pwf hook
    stdin: {fixture: payloads/post-tool.json}
    repeat: 3
    together:
      jsonl:
        '*.hookSpecificOutput.hookEventName': [PostToolUse]
        0.hookSpecificOutput.additionalContext: {contains: Update progress.md}
  - run: pwf hook
    stdin: {fixture: payloads/prompt.json}
  - *once
