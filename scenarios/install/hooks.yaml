title: Install registers five handlers by absolute path, once
covers: [INSTALL-5]
steps:
  - run: pwf install --hooks --yes
    expect:
      changes: {created: [.claude/settings.json, '.claude/skills/**']}
  - each: [{event: SessionStart}, {event: UserPromptSubmit}, {event: PreToolUse}, {event: PostToolUse}, {event: Stop}]
    expect:
      files:
        .claude/settings.json:
          find: {regex: '"(command)"\s*:', count: 5}
          json:
            'hooks.${event}.0.hooks.0.type': command
            'hooks.${event}.0.hooks.0.command': {regex: '\A/[^$]*pwf\z'}
            'hooks.${event}.0.hooks.0.args': [hook]
  - run: pwf install --hooks --yes
    expect: {changes: {}}
