title: An active phase past the head is in the context, inside a frame
covers: [HOOK-3]
files:
  task_plan.md:
    parts:
      - {text: "### Phase ${n}: Step\n- **Status:** complete\n", times: 60}
      - "### Phase 61: Harvest\n- [ ] Pick the beans\n- **Status:** in_progress\n"
steps:
  - run: pwf hook
    stdin: {fixture: payloads/prompt.json}
    expect:
      json:
        hookSpecificOutput.additionalContext:
          regex: '(?s)BEGIN-PWF-DATA kind=plan.*Phase 61: Harvest\n- \[ \] Pick the beans.*END-PWF-DATA kind=plan'
