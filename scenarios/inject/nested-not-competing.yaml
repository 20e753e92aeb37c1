title: Deeper, hidden and planless projects do not compete
covers: [INJECT-16]
files:
  .planning/outer/task_plan.md: {fixture: context/done.md}
  apps/web/.planning/inner/task_plan.md: {fixture: context/open.md}
  .worktree/.planning/inner/task_plan.md: {fixture: context/open.md}
  stale/.planning/.active_plan: "gone\n"
  docs/task_plan.md: {fixture: context/open.md}
steps:
  - run: inject-plan
    expect:
      stdout: {contains: Fence, lacks: [Garden, Ambiguous]}
