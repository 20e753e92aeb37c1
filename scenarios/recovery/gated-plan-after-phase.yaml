title: A gated plan is given to a new session after phase-status, and withheld after any other edit
covers: [RECOVER-4]
needs: [skill-hook]
steps:
  - run: init-session --gated Run
    capture: {id: '^PLAN_ID=(\S+)$'}
  - run: phase-status 1 complete
  - run: skill-hook --event=userprompt
    stdin: '{"session_id":"second"}'
    expect: {stdout: {contains: '**Status:** complete', lacks: PLAN TAMPERED}}
  - files:
      .planning/${id}/task_plan.md: {append: "An unreviewed line.\n"}
    run: phase-status 2 complete
  - run: skill-hook --event=userprompt
    stdin: '{"session_id":"third"}'
    expect: {stdout: {contains: PLAN TAMPERED, lacks: '**Status:**'}}
