title: Every file of a plan survives archive and restore
covers: [ARCHIVE-2, ARCHIVE-4]
files:
  .planning/garden/task_plan.md: {fixture: plans/three-phases.md}
steps:
  - each: &files
      - {file: findings.md}
      - {file: progress.md}
      - {file: .mode}
      - {file: .nonce}
      - {file: .attestation}
      - {file: .stop_blocks}
      - {file: .gate_last_ledger}
      - {file: ledger-main.jsonl}
    files: {'.planning/garden/${file}': "text of ${file}\n"}
  - run: set-active-plan --archive garden --yes
  - each: *files
    expect: {files: {'.planning/.archive/garden/${file}': "text of ${file}\n"}}
  - run: set-active-plan --restore garden --yes
  - each: *files
    expect: {files: {'.planning/garden/${file}': "text of ${file}\n"}}
