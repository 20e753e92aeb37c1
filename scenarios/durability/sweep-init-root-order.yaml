title: After a fault in init, a root plan is never there without its gate and attestation
covers: [DURABLE-8]
steps:
  - run: init-session --gated
    sweep:
      faults: [SIGKILL]
      varies: {.nonce: '\A[0-9a-f]{16}\n?\z'}
      then:
        - run: check-complete --gate
          stdin: '{}'
          expect: {stdout: {regex: '\A\z|No task_plan.md found|"decision"'}}
        - run: inject-plan --context=userprompt
          expect: {stdout: {not_regex: '(?i)tampered|attested plan'}}
        - run: init-session --gated
