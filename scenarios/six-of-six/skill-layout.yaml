title: Both skills are installed under .claude/skills, and nowhere else
covers: [INSTALL-1]
steps:
  - run: pwf install
    expect:
      changes: {created: ['.claude/skills/planning-with-files/**', '.claude/skills/plan-survives-clear/**']}
      files:
        .cursor/skills: {kind: absent}
        .agents/skills: {kind: absent}
        .claude/skills/planning-with-files/SKILL.md: &front_matter
          regex:
            - '\A---\n(?:(?!---\n).*\n)*name: *\S.*\n(?:.*\n)*?---\n'
            - '\A---\n(?:(?!---\n).*\n)*description: *\S.*\n(?:.*\n)*?---\n'
        .claude/skills/plan-survives-clear/SKILL.md: *front_matter
