title: Lost boxes and phases draw one warning, and progress draws none
covers: [INJECT-13]
files:
  task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: inject-plan
  - files:
      task_plan.md: "### Phase 1: A\n- [x] a\n  - [X] b\n- [x] c\n- [x] d\n- **Status:** complete\n### Phase 2: B\n- **Status:** complete\n"
    run: inject-plan
    expect:
      stdout: {lacks: REGRESSED}
  - name: A tool call neither warns nor uses up the warning
    files: {task_plan.md: {fixture: plans/three-phases.md}}
    run: inject-plan --context=pretool
    expect:
      stdout: {lacks: REGRESSED}
  - run: inject-plan
    expect:
      stdout:
        contains:
          - >-
            [planning-with-files] PLAN REGRESSED: task_plan.md lost 3 checked item(s) and 1 completed phase(s)
            since these hooks last read it. A second session writing from an older read is the usual cause.
            Reread the file and reconcile before your next write; 'git diff -- task_plan.md' shows what changed.
            Archiving completed phases also trips this. Advisory only, nothing was blocked.
          - "blocked.\n[planning-with-files] ACTIVE PLAN"
          - Grow beans
      changes: {}
  - run: inject-plan
    expect:
      stdout: {lacks: REGRESSED}
