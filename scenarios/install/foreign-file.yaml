title: Install replaces someone else's file only with --force
covers: [INSTALL-3]
vars: {skill: .claude/skills/planning-with-files}
files:
  '${skill}/scripts/check-complete.sh': "echo mine\n"
  '${skill}/notes.md': "mine\n"
steps:
  - run: pwf install
    expect: {exit: 1, stderr: {contains: [check-complete.sh, --force]}, changes: {}}
  - run: pwf install --force
    expect:
      files:
        '${skill}/scripts/check-complete.sh': {lacks: echo mine}
        '${skill}/notes.md': "mine\n"
