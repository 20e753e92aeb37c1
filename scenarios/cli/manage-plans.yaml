title: Plans are listed, chosen, archived and restored by native commands
covers: [CLI-1]
files:
  .planning/fence/task_plan.md: {fixture: plans/complete.md}
  .planning/garden/task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: pwf use fence
    expect:
      files: {.planning/.active_plan: "fence\n"}
  - run: pwf use
    expect:
      stdout: {contains: 'Active plan: fence'}
  - run: pwf list
    expect:
      stdout: {contains: ['- fence [active] - 2/2 complete', '- garden - 1/3 complete']}
  - run: pwf list --offset 1 --json --limit 1
    expect:
      json: {candidates.*.plan_id: [garden], limits.limit: 1}
  - run: pwf archive fence
    expect: {stdout: {contains: 'Would archive plan: fence'}, changes: {}}
  - run: pwf archive --yes fence
    expect:
      changes:
        removed: [.planning/.active_plan, .planning/fence/task_plan.md]
        created: [.planning/.archive/fence/task_plan.md]
  - run: pwf list --archived --json
    expect:
      json: {candidates.*.plan_id: [fence], candidates.0.kind: archived}
  - run: pwf restore fence
    expect: {stdout: {contains: 'Would restore plan: fence'}, changes: {}}
  - run: pwf restore fence --yes
    expect:
      changes: {removed: [.planning/.archive/fence/task_plan.md], created: [.planning/fence/task_plan.md]}
