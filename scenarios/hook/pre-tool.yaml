title: A tool call gets the view only when it differs from what the session has seen
covers: [HOOK-6]
files:
  task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: pwf hook
    stdin: {fixture: payloads/prompt.json}
  - &silent
    run: pwf hook
    stdin: {fixture: payloads/pre-tool.json}
    expect: {stdout: ''}
  - files: {task_plan.md: {replace: June, with: July}}
    run: pwf hook
    stdin: {fixture: payloads/pre-tool.json}
    expect: &view
      json:
        .: {keys: [hookSpecificOutput]}
        hookSpecificOutput: {keys: [hookEventName, additionalContext]}
        hookSpecificOutput.hookEventName: PreToolUse
        hookSpecificOutput.additionalContext: {contains: Grow beans by July}
  - *silent
  - run: pwf hook
    stdin: {fixture: payloads/pre-tool.json}
    env: {PWF_PRETOOL: always}
    expect: *view
