title: An old named plan is injected in place of a live root plan
covers: [SKILLHOOK-5]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .planning/old/task_plan.md: {fixture: plans/complete.md}
steps:
  - run: skill-hook --event=userprompt
    stdin: {fixture: payloads/prompt.json}
    expect:
      stdout: {contains: Fence, lacks: Garden}
