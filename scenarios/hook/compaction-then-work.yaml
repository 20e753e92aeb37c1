title: After compaction, an edit, a tool call or a stop brings the plan back to the next prompt
covers: [HOOK-5]
files:
  task_plan.md: {fixture: plans/three-phases.md}
steps:
  - &compact
    run: pwf hook
    stdin: {fixture: payloads/compacted.json}
  - files: {task_plan.md: {append: "Edited.\n"}}
  - &prompt
    run: pwf hook
    stdin: {fixture: payloads/prompt.json}
    expect:
      json: {hookSpecificOutput.additionalContext: {contains: Grow beans}}
  - *compact
  - run: pwf hook
    stdin: {fixture: payloads/pre-tool.json}
  - *prompt
  - *compact
  - run: pwf hook
    stdin: {fixture: payloads/stop.json}
  - *prompt
