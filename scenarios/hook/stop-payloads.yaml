title: The top-level flag is seen in awkward payloads, and a nested one is not
covers: [HOOK-7]
vars:
  active: '"hook_event_name":"Stop","stop_hook_active":true'
files:
  task_plan.md: {fixture: plans/three-phases.md}
  .mode: "gate\n"
steps:
  - each: [{text: 'cut \ud83d'}, {text: 'a\u0000b'}, {text: '\"stop_hook_active\":false'}]
    run: pwf hook
    stdin: '{"last_assistant_message":"${text}",${active}}'
    expect: &allowed
      json: {decision: {absent: true}, systemMessage: {contains: 1/3}}
  - run: pwf hook
    stdin: {text: "{\n${active}\n}\n", bom: true, eol: crlf, encoding: utf-16le}
    expect: *allowed
  - run: pwf hook
    stdin: '{"x":{"stop_hook_active":true},"hook_event_name":"Stop","stop_hook_active":false}'
    expect:
      json: {decision: block}
