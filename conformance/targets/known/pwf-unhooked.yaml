# Known failures. `pwf-lab run --update-known` rewrites this file, and keeps each reason.

"live/advice":
  reason: "No hook is registered."
  step: 1
  result:
    - "told (set 1), contains: "

"live/clear":
  reason: "No hook is registered."
  step: 1
  result:
    - "request 1, contains: a request without Grow beans by June"

"live/compact":
  reason: "No hook is registered."
  step: 1
  result:
    - "request 1, contains: a request without Grow beans by June"

"live/compact-at-prompt":
  reason: "No hook is registered."
  step: 3
  result:
    - "request 2 matches of Grow beans by June, min: 0"

"live/compact-mid-turn":
  reason: "No hook is registered."
  step: 1
  result:
    - "request 4, contains: a request without <LF>Sowed one row.<LF>"
    - "request 4 matches of Grow beans by June, equals: 0"

"live/disabled":
  reason: "No hook is registered."
  step: 3
  result:
    - "request 1, contains: a request without Grow beans by June"
    - "requests to the model, equals: 1"

"live/edited-plan":
  reason: "No hook is registered."
  step: 2
  result:
    - "request 1, contains: a request without PLAN TAMPERED"

"live/edited-plan-at-the-gate":
  reason: "No hook is registered."
  step: 2
  result:
    - "request 1, contains: a request without PLAN TAMPERED"
    - "requests to the model, equals: 1"

"live/finished-stops-silently":
  reason: "No hook is registered."
  step: 2
  result:
    - "request 1, contains: a request without Keep the rabbits out"

"live/five-phases":
  reason: "No hook is registered."
  step: 2
  result:
    - "request 1, contains: a request without Task Plan: Wall"
    - "requests to the model, equals: 5"

"live/gate-after-cd":
  reason: "No hook is registered."
  step: 2
  result:
    - "requests to the model, equals: 3"
    - "file .stop_blocks, can be read: cannot read ${project}/.stop_blocks: No such file or directory"

"live/gate-blocks-once":
  reason: "No hook is registered."
  step: 2
  result:
    - "requests to the model, equals: 1"
    - "file .stop_blocks, can be read: cannot read ${project}/.stop_blocks: No such file or directory"

"live/long-plan":
  reason: "No hook is registered."
  step: 1
  result:
    - "request 1, contains: a request without Task Plan: Orchard"
    - "request 1, contains: a request without Pick the quinces"
    - "request 1, contains: a request without ===END-PWF-DATA kind=plan"
    - "request 1, contains: a request without ===END-PWF-DATA kind=progress"

"live/plan-once":
  reason: "No hook is registered."
  step: 1
  result:
    - "request 1 matches of Grow beans by June, equals: 0"

"live/reminder":
  reason: "No hook is registered."
  step: 1
  result:
    - "request 3, contains: a request without with what you just did"

"live/skills":
  reason: "No hook is registered."
  step: 1
  result:
    - "requests to the model, equals: 5"

"live/two-plans":
  reason: "No hook is registered."
  step: 1
  result:
    - "request 1, contains: a request without Multiple plans are available"

"live/two-plans-user-is-told":
  reason: "No hook is registered."
  step: 1
  result:
    - "told, contains: "
    - "told, contains: "

"live/unattested-plan":
  reason: "No hook is registered."
  step: 1
  result:
    - "request 1, contains: a request without requires attested plan"

"live/ungated-never-blocks":
  reason: "No hook is registered."
  step: 1
  result:
    - "request 1 (set 1), contains: a request without Grow beans by June"
