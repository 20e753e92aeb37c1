title: With no plan, all five events are silent
covers: [SKILLHOOK-5]
steps:
  - each: [{event: userprompt}, {event: pretool}, {event: posttool}, {event: precompact}, {event: stop}]
    run: skill-hook --event=${event}
    stdin: {fixture: payloads/stop.json}
    expect: {stdout: '', stderr: '', changes: {}}
