title: With no plan, every context is silent
covers: [INJECT-5]
files:
  progress.md: "Dug a row.\n"
  .planning/sessions: {dir: true}
steps:
  - each: [{context: userprompt}, {context: pretool}, {context: precompact}]
    run: inject-plan --context=${context}
    expect: {stdout: '', stderr: '', changes: {}}
