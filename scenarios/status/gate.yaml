title: Status foretells the gate without using up a block
covers: [STATUS-3]
files:
  task_plan.md: {fixture: plans/three-phases.md}
steps:
  - run: pwf status --json
    expect:
      json: {gate.enabled: false, gate.would_block: false}
  - files: {.mode: "gate\n"}
    run: pwf status --json
    expect:
      json: {gate.enabled: true, gate.would_block: true, gate.blocks: 0, gate.cap: 20}
      changes: {}
  - run: pwf check --gate
    stdin: '{}'
    expect:
      json: {decision: block}
  - run: pwf status --json
    expect:
      json: {gate.would_block: false, gate.blocks: 1, gate.reason: {regex: 'progress|stall|ledger'}}
  - run: pwf ledger append progress Sowed
  - run: pwf status --json
    expect:
      json: {gate.would_block: true}
  - run: pwf status --json
    env: {PWF_GATE_CAP: '1'}
    expect:
      json: {gate.would_block: false, gate.cap: 1, gate.reason: {contains: cap}}
  - run: pwf status --json
    env: {PLANNING_DISABLED: '1'}
    expect:
      json: {gate.would_block: false, gate.reason: {contains: PLANNING_DISABLED}}
