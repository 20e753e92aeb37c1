title: An ungated plan never blocks a stop
covers: [LIVE-4]
files:
  task_plan.md: {fixture: plans/three-phases.md}
steps:
  - each: [{prompt: Plant the beans.}, {prompt: Carry on.}]
    user: ${prompt}
    model:
      - {sees: {contains: Grow beans by June, lacks: Gated plan incomplete}, say: I am done.}
    expect:
      files: {.stop_blocks: {kind: absent}}
