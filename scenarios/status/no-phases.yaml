title: Status says what it looked for in a plan with no phases
covers: [STATUS-5]
files:
  task_plan.md: "# Notes\n- [ ] Dig\n"
steps:
  - run: pwf status
    expect:
      stdout: {contains: '### Phase'}
