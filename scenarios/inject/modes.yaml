title: Autonomous and gated plans get the ledger summary, and nothing before a tool
covers: [INJECT-6]
files:
  .planning/a/task_plan.md: {fixture: plans/three-phases.md}
  .planning/a/progress.md: "Free text.\n"
  .planning/a/ledger-main.jsonl: "{\"tick\":1,\"event\":\"note\",\"summary\":\"Free text.\"}\n"
  .planning/b/task_plan.md: {fixture: plans/complete.md}
env: {PLAN_ID: a}
steps:
  - run: attest-plan
  - each: &modes [{mode: autonomous}, {mode: gate}, {mode: autonomous gate}]
    files: {.planning/a/.mode: "${mode}\n"}
    run: inject-plan
    expect:
      stdout:
        contains:
          - Grow beans
          - |
            truncated=false===
            === RUN LEDGER ===
            entries: 1
            phases: 1/3 complete
            in_progress: ### Phase 2: Plant
            agent main: note
            ==================
        lacks: Free text.
  - each: *modes
    files: {.planning/a/.mode: "${mode}\n"}
    run: inject-plan --context=pretool
    expect: {stdout: ''}
