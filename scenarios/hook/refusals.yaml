title: Each refusal goes to the model and to the user, with no plan text
covers: [HOOK-4]
steps:
  - each:
      - {place: a, file: .planning/other/task_plan.md, text: '', pin: '', notice: Multiple plans, cause: PLAN_ID}
      - {place: b, file: notes.md, text: '', pin: typo, notice: PLAN_ID does not name, cause: typo}
      - {place: c, file: .planning/garden/.attestation, text: '0000', pin: '', notice: PLAN TAMPERED, cause: attest}
      - {place: d, file: .mode, text: autonomous, pin: '', notice: requires attested plan, cause: attest}
      - {place: e, file: app/.planning/inner/task_plan.md, text: '', pin: '', notice: nested project, cause: PWF_PLAN_ROOT}
      - {place: f, file: .planning/sessions/s2.attached, text: '', pin: '', notice: not attached, cause: session}
    files:
      '${place}/.planning/garden/task_plan.md': {fixture: plans/three-phases.md}
      '${place}/${file}': '${text}'
    run: pwf hook
    cwd: '${place}'
    stdin: {fixture: payloads/prompt.json}
    env: {PLAN_ID: '${pin}'}
    expect:
      json:
        hookSpecificOutput.additionalContext: {contains: '${notice}', lacks: Grow beans}
        systemMessage: {contains: '${cause}'}
        decision: {absent: true}
