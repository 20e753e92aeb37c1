title: Uninstall removes all that a killed install left
covers: [DURABLE-12]
files:
  .claude/settings.json: '{"model": "kept"}'
steps:
  - run: pwf install --hooks --yes
    sweep:
      faults: [SIGKILL]
      then:
        - run: pwf uninstall
          expect:
            files:
              .claude/skills/*: {kind: absent}
              .claude/settings.json: {json: {.: {equals: {model: kept}}}}
