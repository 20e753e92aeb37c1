title: Eight edits at once are all kept
covers: [DURABLE-1]
files:
  task_plan.md: {text: "### Phase ${n}: Row\n- **Status:** pending\n", times: 8}
steps:
  - run: phase-status ${n} complete
    parallel: 8
    timeout: 60
    expect:
      files:
        task_plan.md: {equals: {text: "### Phase ${n}: Row\n- **Status:** complete\n", times: 8}}
      changes: {changed: [task_plan.md]}
