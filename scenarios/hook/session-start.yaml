title: A new, resumed or cleared session gets the plan from its prompt alone
covers: [HOOK-5]
files:
  task_plan.md: {fixture: plans/three-phases.md}
steps:
  - each: [{source: startup}, {source: resume}, {source: fork}, {source: clear}]
    run: pwf hook
    stdin: '{"session_id":"s1","hook_event_name":"SessionStart","source":"${source}"}'
    expect: {stdout: ''}
  - run: pwf hook
    stdin: {fixture: payloads/prompt.json}
    expect:
      json: {hookSpecificOutput.additionalContext: {contains: Grow beans}}
