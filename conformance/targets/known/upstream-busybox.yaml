# Known failures. `pwf-lab run --update-known` rewrites this file, and keeps each reason.

"init/missing-template-value":
  reason: "It shifts past its last argument, and the shell ends it with no word about --template."
  step: 1
  result:
    - "stderr, regex '(?i)template': <empty>"
