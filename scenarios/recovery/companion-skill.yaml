title: The companion skill names /clear and the three files
covers: [RECOVER-5]
needs: [install]
steps:
  - run: pwf install
    expect:
      files:
        .claude/skills/plan-survives-clear/SKILL.md: {contains: [/clear, task_plan.md, findings.md, progress.md]}
