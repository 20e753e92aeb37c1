title: A linked planning directory is skipped once and leaves the selection unknown
covers: [LIST-12, LIST-16]
files:
  store/a/task_plan.md: {fixture: plans/three-phases.md}
  store/b/task_plan.md: {fixture: plans/three-phases.md}
  .planning: {link: store}
steps:
  - run: set-active-plan --list --json
    expect:
      json:
        selection.status: unknown
        candidates: []
        limits.skipped: 1
        warnings: [linked_unsafe_or_oversized_entries_skipped]
  - run: set-active-plan --list --json
    env: {PLAN_ID: a}
    expect:
      json: {selection.status: rejected, selection.plan_id: null}
