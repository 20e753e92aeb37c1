title: Uninstall leaves edited files, other files and plans
covers: [INSTALL-7]
vars: {skill: .claude/skills/planning-with-files}
files:
  task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: pwf uninstall
    expect: {changes: {}}
  - run: pwf install
  - files:
      '${skill}/SKILL.md': {append: "My own rule.\n"}
      '${skill}/notes.md': "mine\n"
    run: pwf uninstall
    expect:
      changes:
        removed: ['${skill}/scripts/*', '${skill}/templates/*', .claude/skills/plan-survives-clear/SKILL.md]
        optional: ['${skill}/.pwf-receipt']
      files:
        '${skill}/scripts': {kind: absent}
        .claude/skills/plan-survives-clear: {kind: absent}
