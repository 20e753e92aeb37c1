title: The inventory counts real archived plans, and pages them with --archived
covers: [ARCHIVE-11]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .planning/live/task_plan.md: {fixture: plans/three-phases.md}
  '.planning/.archive/old-${n}/task_plan.md': {fixture: plans/complete.md, count: 3}
  .planning/.archive/alias: {link: old-1}
  .planning/.archive/bad name/task_plan.md: {fixture: plans/complete.md}
  .planning/.archive/group/deep/task_plan.md: {fixture: plans/complete.md}
steps:
  - run: set-active-plan --list --json
    expect:
      json:
        .: &envelope
          keys: [schema_version, scope, shared_default, selection, host_session, archived_count, candidates, limits, warnings]
        archived_count: 3
        candidates.*.kind: [root, named]
        warnings: []
  - run: set-active-plan --list --json --archived --limit 2
    expect:
      json:
        .: *envelope
        schema_version: 1
        archived_count: 3
        selection.plan_id: live
        candidates.*.kind: [archived, archived]
        candidates.*.plan_id: [old-1, old-2]
        candidates.0.files.task_plan.path: '${project}/.planning/.archive/old-1/task_plan.md'
        candidates.0.phases.complete: 2
        limits.next_offset: 2
        warnings: [linked_unsafe_or_oversized_entries_skipped]
  - run: set-active-plan --list --json --archived --limit 2 --offset 2
    expect:
      json: {archived_count: 3, candidates.*.plan_id: [old-3], limits.offset: 2, limits.next_offset: null}
  - files: {.planning/.archive: {remove: true}}
    run: set-active-plan --list --json --archived
    expect:
      json: {archived_count: 0, candidates: [], warnings: []}
