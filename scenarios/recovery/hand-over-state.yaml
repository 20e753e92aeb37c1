title: The pointer, phase edits, the ledger and the gate's counters pass between implementations
covers: [RECOVER-3]
needs: [ledger]
files:
  .planning/garden/task_plan.md: {fixture: plans/three-phases.md}
  .planning/garden/.mode: "gate\n"
steps:
  - run: set-active-plan garden
  - {run: set-active-plan, by: peer, expect: {stdout: {contains: 'Active plan: garden'}}}
  - {run: check-complete --gate, stdin: '{}', expect: {json: {reason: {contains: gate block 1/20}}}}
  - {run: check-complete --gate, by: peer, stdin: '{}', expect: {stdout: {contains: no progress since}}}
  - run: ledger-append progress Sowed
  - {run: check-complete --gate, by: peer, stdin: '{}', expect: {json: {reason: {contains: gate block 2/20}}}}
  - {run: check-complete --gate, stdin: '{}', expect: {stdout: {contains: no progress since}}}
  - {run: phase-status 2 complete, by: peer}
  - run: phase-status 3 complete
  - {run: check-complete, by: peer, expect: {stdout: {contains: ALL PHASES COMPLETE (3/3)}}}
