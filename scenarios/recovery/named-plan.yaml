title: Each process has a new home, and still finds the plan, its state and its gate
covers: [RECOVER-1]
files:
  ${home}/a: {dir: true}
  ${home}/b: {dir: true}
  ${home}/c: {dir: true}
steps:
  - run: init-session --gated Run
    capture: {id: '^PLAN_ID=(\S+)$'}
  - run: phase-status 1 complete
    env: {HOME: '${home}/a'}
  - name: the next phase is started by hand
    files:
      .planning/${id}/task_plan.md: {replace: '**Status:** pending', with: '**Status:** in_progress'}
    run: check-complete --gate
    env: {HOME: '${home}/b'}
    stdin: '{"session_id":"before"}'
    expect: {json: {reason: {contains: ["phase 'Phase 2", 1/5 complete]}}}
  - run: check-complete --gate
    env: {HOME: '${home}/c'}
    stdin: '{"session_id":"after"}'
    expect: {stdout: {contains: [(1/5 phases complete), no progress since last gate block]}}
