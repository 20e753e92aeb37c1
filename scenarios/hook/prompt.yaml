title: Every prompt gets the injection as context, also from a subdirectory
covers: [HOOK-2]
files:
  .git: {dir: true}
  task_plan.md: {fixture: plans/three-phases.md}
  progress.md: "Dug a \"row\" in the jardín.\n"
  src: {dir: true}
steps:
  - run: pwf inject --context=userprompt
    capture: {context: '(?s)\A(.*Grow beans.*)\n\z'}
  - each: [{place: .}, {place: .}, {place: src}]
    run: pwf hook
    cwd: '${place}'
    stdin: {fixture: payloads/prompt.json}
    expect:
      json:
        .: {keys: [hookSpecificOutput]}
        hookSpecificOutput.hookEventName: UserPromptSubmit
        hookSpecificOutput.additionalContext: {regex: '\A${context}\n?\z'}
      stderr: ''
      changes: {}
