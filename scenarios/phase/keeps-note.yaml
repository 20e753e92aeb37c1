title: A note after the status survives the edit
covers: [PHASE-5]
files:
  task_plan.md: "### Phase 1: Dig\n  * **Status:**  in_progress (see the soil report)  \n"
steps:
  - run: phase-status 1 complete
    expect:
      files: {task_plan.md: "### Phase 1: Dig\n  * **Status:**  complete (see the soil report)  \n"}
