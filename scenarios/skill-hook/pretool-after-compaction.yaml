title: Compaction makes the next tool call send the view again
covers: [SKILLHOOK-8]
files:
  task_plan.md: {fixture: plans/three-phases.md}
steps:
  - &once
    run: skill-hook --event=pretool
    stdin: {fixture: payloads/pre-tool.json}
    repeat: 2
    together:
      stdout: {lines: 1, contains: Grow beans}
  - run: skill-hook --event=precompact
    stdin: {fixture: payloads/pre-compact.json}
  - *once
