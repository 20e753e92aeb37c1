title: Archive removes a pointer to the plan, however it is padded
covers: [ARCHIVE-3]
steps:
  - each: [{id: a, pointer: "a\n"}, {id: b, pointer: "\uFEFF b \r\n"}]
    files:
      '.planning/${id}/task_plan.md': {fixture: plans/complete.md}
      .planning/.active_plan: '${pointer}'
    run: set-active-plan --archive ${id} --yes
    expect:
      stdout: {contains: 'Cleared the shared default (.active_plan), which named this plan.'}
      changes:
        removed: [.planning/.active_plan, '.planning/${id}/task_plan.md']
        created: ['.planning/.archive/${id}/task_plan.md']
