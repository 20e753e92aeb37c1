title: A plan with no phases gets the plain head
covers: [INJECT-12]
files:
  task_plan.md: "# Notes\n## Ideas\nBeans.\n"
steps:
  - run: inject-plan
    env: {PWF_INJECT: smart}
    expect:
      stdout: {contains: "truncated=false===\n# Notes\n## Ideas\nBeans.\n"}
