title: A plan linked within the project is edited through the link
covers: [PHASE-10]
files:
  docs/plan.md: {fixture: plans/three-phases.md}
  task_plan.md: {link: docs/plan.md}
steps:
  - run: phase-status 2 complete
    expect:
      changes: {changed: [docs/plan.md]}
      files:
        task_plan.md: {kind: link}
        docs/plan.md: {equals: {fixture: plans/between-phases.md}}
