title: Only an attached session gets the plan
covers: [INJECT-14]
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .planning/sessions/s1.attached: ''
  .planning/sessions/linked.attached: {link: s1.attached}
  .planning/up.attached: ''
steps:
  - run: inject-plan
    env: {PWF_SESSION_ID: s1}
    expect:
      stdout: {contains: Grow beans}
  - each: [{id: s2}, {id: ''}, {id: linked}, {id: ../up}]
    run: inject-plan
    env: {PWF_SESSION_ID: '${id}'}
    expect:
      stdout: >
        [planning-with-files] Session isolation is armed (.planning/sessions/ exists) and this session is not
        attached, so no plan was injected. Attachment sentinels use either a validated legacy session ID or a
        fixed-width portable digest of canonical project plus PWF_SESSION_ID; delete the sessions directory to
        return to legacy single-session mode.
  - each: [{context: pretool}, {context: precompact}]
    run: inject-plan --context=${context}
    env: {PWF_SESSION_ID: s2}
    expect: {stdout: ''}
