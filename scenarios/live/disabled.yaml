title: PLANNING_DISABLED=1 sends nothing and blocks nothing
covers: [LIVE-5]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .mode: "gate\n"
steps:
  - run: attest-plan
  - user: Plant the beans.
    env: {PLANNING_DISABLED: '1'}
    model:
      - {write: notes.txt, content: "Sunny.\n"}
      - {sees: {lacks: ['[planning-with-files]', PWF-DATA, Grow beans by June]}, say: I am done.}
    expect:
      told: ''
      files: {.stop_blocks: {kind: absent}}
  - name: the same project, in a session that is not disabled
    user: Plant the beans.
    env: {PLANNING_DISABLED: null}
    model:
      - {sees: {contains: Grow beans by June}, say: I am done.}
      - {sees: {contains: Gated plan incomplete}, say: I am done now.}
