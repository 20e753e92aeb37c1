title: A plan of exactly 256 KiB is parsed, and one byte more is too large
covers: [LIST-10]
files:
  # 8,192 lines of 32 bytes.
  .planning/a/task_plan.md:
    parts:
      - "### Phase 1: Digging [complete]\n"
      - {text: "Thirty-two bytes of plain text.\n", times: 8191}
steps:
  - run: set-active-plan --list --json
    expect:
      files: {.planning/a/task_plan.md: {bytes: 262144}}
      json: {candidates.0.phases.status: parsed, candidates.0.phases.complete: 1}
  - files: {.planning/a/task_plan.md: {append: "\n"}}
    run: set-active-plan --list --json
    expect:
      json:
        candidates.0.phases.status: too_large
        candidates.0.phases.total: 0
        candidates.0.phases.complete: 0
        candidates.0.files.task_plan.status: readable
        candidates.0.files.task_plan.modified_at: {type: number}
