title: A project with no plan has an empty inventory
covers: [LIST-6, LIST-12, LIST-14]
steps:
  - run: set-active-plan --list --json
    expect:
      json:
        shared_default.status: missing
        shared_default.plan_id: null
        selection.status: none
        selection.plan_id: null
        candidates: []
        limits.limit: 20
        limits.offset: 0
        limits.returned: 0
        limits.truncated: false
        limits.next_offset: null
        limits.skipped: 0
      files: {.planning: {kind: absent}}
      changes: {}
