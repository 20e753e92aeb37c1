title: A subtask's marker, or a status within a sentence, is not the phase's
covers: [PHASE-7]
vars:
  tasks: "### Phase 1: Dig\n- [pending] Rake\n- Ask whether the spade's **Status:** pending still holds\n"
files:
  task_plan.md: "${tasks}- **Status:** in_progress\n"
steps:
  - run: phase-status 1 complete
    expect:
      files: {task_plan.md: "${tasks}- **Status:** complete\n"}
