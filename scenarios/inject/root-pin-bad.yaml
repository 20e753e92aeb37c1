title: A missing or relative PWF_PLAN_ROOT injects no other plan
covers: [INJECT-10]
files:
  task_plan.md: {fixture: plans/three-phases.md}
steps:
  - each:
      - {root: '${project}/gone', context: userprompt}
      - {root: ., context: pretool}
    run: inject-plan --context=${context}
    env: {PWF_PLAN_ROOT: '${root}'}
    expect:
      stdout: "[planning-with-files] PWF_PLAN_ROOT is not a supported absolute local directory: ${root} — nothing injected.\n"
