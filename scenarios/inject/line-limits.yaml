title: The plan is cut at 50 lines, or 30 before a tool, and the progress at its last 20
covers: [INJECT-2, INJECT-3]
files:
  task_plan.md: {text: "plan ${n}\n", times: 50}
  progress.md: {text: "log ${n}\n", times: 20}
steps:
  - run: inject-plan --context=userprompt
    expect:
      stdout: {contains: ["plan 50\n", "log 1\n"], lacks: truncated=true}
  - files: {task_plan.md: {append: plan 51}, progress.md: {append: "log 21\n"}}
    run: inject-plan --context=userprompt
    expect:
      stdout:
        contains: ["truncated=true===\nplan 1\n", "plan 50\n\n===END", "truncated=true===\nlog 2\n", "log 21\n\n===END"]
  - run: inject-plan --context=pretool
    expect:
      stdout:
        regex: '\A\[planning-with-files\] DATA ONLY.*\n===BEGIN-PWF-DATA kind=plan .* truncated=true===\nplan 1\n(?s:.*)plan 30\n\n===END-PWF-DATA kind=plan \S+\n\z'
