title: Status names a phase in doubt by its line, and mentions an open box
covers: [STATUS-5]
files:
  task_plan.md: "### Phase 1: Dig [complete]\n- [ ] Rake\n\n### Phase 2: Plant\n"
steps:
  - run: pwf status
    expect:
      stdout: {regex: ['(task_plan\.md:|line )4\b', '(?i)(open|unticked|unchecked) box']}
  - run: pwf status --json
    expect:
      json:
        plan.complete: 1
        plan.in_doubt: 1
        plan.phases.*.state: [complete, in_doubt]
        plan.phases.0.open_boxes: 1
        notes: {length: {min: 2}}
