title: Each prompt brings the plan once, after /compact and /clear too, and tool calls add no copy
covers: [LIVE-14]
files:
  task_plan.md: {fixture: plans/three-phases.md}
steps:
  - user: Plant the beans.
    model:
      - {sees: &once {find: {regex: Grow beans by June, count: 1}}, shell: 'true'}
      - {write: notes.txt, content: "Sunny.\n"}
      - {sees: *once, say: Planted.}
  - user: Carry on.
    model:
      - {sees: &twice {find: {regex: Grow beans by June, count: 2}}, say: Resting.}
  - user: /compact
    model:
      - summary: We talked about the weather.
  - user: Carry on.
    model:
      - {sees: *once, shell: 'true'}
      - {sees: *once, say: Resting.}
  - user: Carry on.
    model:
      - {sees: *twice, say: Resting.}
  - user: /clear
  - user: Carry on.
    model:
      - {sees: *once, say: Resting.}
