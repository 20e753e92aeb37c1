title: Install writes both skills, every launcher and the templates, and nothing else
covers: [INSTALL-1, INSTALL-2]
vars: {skill: .claude/skills/planning-with-files}
steps:
  - run: pwf install
    expect:
      changes:
        created:
          - .claude/skills/plan-survives-clear/SKILL.md
          - '${skill}/SKILL.md'
          - '${skill}/.pwf-receipt'
          - '${skill}/scripts/*'
          - '${skill}/templates/*'
      files:
        '${skill}/SKILL.md':
          regex: ['\A---\n', '^name: planning-with-files$', '^description: \S.{0,1023}$', '(?i)approve']
          contains: [task_plan.md, pwf finish, attest, --json, archive]
          lines: {max: 499}
        .claude/skills/plan-survives-clear/SKILL.md:
          regex: ['\A---\n', '^name: plan-survives-clear$', '^description: \S.{0,1023}$']
          contains: [task_plan.md, findings.md, progress.md]
          lines: {max: 499}
        '${skill}/templates/task_plan.md': {contains: '### Phase 1'}
  - each:
      - {name: init-session}
      - {name: phase-status}
      - {name: check-complete}
      - {name: resolve-plan-dir}
      - {name: set-active-plan}
      - {name: attest-plan}
      - {name: ledger-append}
      - {name: ledger-summary}
    expect:
      files:
        '${skill}/scripts/${name}.sh': {regex: '\A#!', lacks: "\r"}
        '${skill}/scripts/${name}.ps1': {kind: file}
  - each: [{name: gate-stop}, {name: inject-plan}, {name: skill-hook}, {name: plan-doctor}]
    expect:
      files:
        '${skill}/scripts/${name}.sh': {regex: '\A#!', lacks: "\r"}
