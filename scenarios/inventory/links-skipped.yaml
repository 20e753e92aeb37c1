title: Links take no number, and count until the page ends
covers: [LIST-16]
files:
  .planning/a-link: {link: b}
  .planning/b/task_plan.md: {fixture: plans/three-phases.md}
  .planning/c-dangling: {link: gone}
  .planning/d/task_plan.md: {fixture: plans/three-phases.md}
  .planning/e-outside: {link: ../../elsewhere}
  .planning/f-linked-plan/task_plan.md: {link: ../b/task_plan.md}
  .planning/g bad name: {link: b}
  ../elsewhere/task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: set-active-plan --list --json
    expect:
      json:
        candidates.*.plan_id: [b, d]
        limits.skipped: 4
        limits.truncated: false
        warnings: [linked_unsafe_or_oversized_entries_skipped]
  - run: set-active-plan --list --json --limit 1
    expect:
      json: {candidates.*.plan_id: [b], limits.skipped: 2, limits.next_offset: 1}
  - run: set-active-plan --list --json --offset 1
    expect:
      json: {candidates.*.plan_id: [d], limits.skipped: 4}
