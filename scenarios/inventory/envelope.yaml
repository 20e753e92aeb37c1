title: The inventory is one compact line with every key in order and no file text
covers: [LIST-5, LIST-6]
files:
  .planning/.active_plan: "a\n"
  .planning/a/task_plan.md: {fixture: plans/three-phases.md, mtime: 1700000000}
steps:
  - run: set-active-plan --list --json
    expect:
      stdout:
        regex:
          - '\A\{"schema_version":1,"scope":\{[^\r\n]*\}\n\z'
          - '"scope":.*"shared_default":.*"selection":.*"host_session":.*"candidates":.*"limits":.*"warnings":'
        lacks: [Garden, beans]
      json:
        scope: {keys: [project_root, source]}
        scope.project_root: '${project}'
        scope.source: cwd
        shared_default: {keys: [plan_id, status]}
        selection: {keys: [status, plan_id]}
        host_session: null
        candidates: {length: 1}
        candidates.0: {keys: [kind, plan_id, ownership, files, phases]}
        candidates.0.ownership: unknown
        candidates.0.files: {keys: [task_plan, findings, progress]}
        candidates.0.files.task_plan: {keys: [path, status, modified_at]}
        candidates.0.files.task_plan.modified_at: 1700000000
        candidates.0.phases: {keys: [status, total, complete, in_progress, pending]}
        limits: {keys: [limit, offset, returned, truncated, next_offset, skipped]}
        warnings: []
      stderr: ''
      changes: {}
