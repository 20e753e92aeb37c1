# What `pwf-lab explore` generates. A scenario is one `start` and two to six of `step`.
#
# Each slot lists its words by kind. `usual` comes first, and its first word is the simplest, which
# shrinking aims for; a word listed twice is twice as likely. Any other kind is an oddity: it is
# drawn rarely, and its name is the cause that a finding reports.
#
#   <slot>           Another slot's word. Alone, it may be a mapping; null leaves its key out.
#   <slot:ARGUMENT>  The same, where <> then stands for ARGUMENT, in the slots below it too.
#   merge            More mappings, to join to this one.
#   claims           A requirement that both targets must claim for this word to be used.

# Projects

start:
  usual:
    - project: <project name>
      files: {merge: [<plans>, <pointer>]}
project name:
  usual: [null]
  a space in the project's name: [my project]
  glob characters in the project's name: ['app [v2]', 'what?']
  a project name beyond ASCII: [café, 计划]
plans:
  usual:
    - null
    - <root plan>
    - <root plan>
    - <root plan>
    - <named plan>
    - <named plan>
    - <named plan>
root plan:
  usual:
    - merge: [<plan file:>, <state files:>, <other plan:.planning/alpha/>]
named plan:
  usual:
    - merge: [<plan file:.planning/alpha/>, <state files:.planning/alpha/>, <other plan:>]
other plan: # <> is a place that the first plan leaves free
  usual: [null]
  a second plan: [<plan file:.planning/beta/>, <plan file>]
  a folder with no plan: [{.planning/beta/findings.md: "Notes\n"}]
  a plan folder linked outside:
    - {.planning/beta: {link: ../../elsewhere}, merge: [<plan file:../elsewhere/>]}
  an archived plan: [<plan file:.planning/.archive/beta/>]
pointer:
  usual: [null, null, {.planning/.active_plan: <pointer text>}]
pointer text:
  usual: ["alpha\n", "beta\n"]
  a padded pointer: ["  alpha \n", "\nalpha\n"]
  a pointer saved on Windows: ["alpha\r\n", {text: alpha, bom: true}]
  a pointer to nothing: ['', "gone\n", "../elsewhere\n"]

# A plan directory; <> is its path, which for the root plan is empty

plan file:
  usual:
    - <>task_plan.md: <saved plan>
  a linked plan:
    - {<>task_plan.md: {link: kept/task_plan.md}, <>kept/task_plan.md: <saved plan>}
saved plan:
  usual:
    - {text: <plan>, merge: [<line ends>, <encoding>, <permissions>]}
line ends:
  usual: [null]
  CRLF line ends: [{eol: crlf}, {eol: crlf}]
  CR line ends: [{eol: cr}]
encoding:
  usual: [null]
  a byte order mark: [{bom: true}]
  UTF-16: [{bom: true, encoding: utf-16le}]
permissions:
  usual: [null]
  a private plan: [{mode: '0600'}]
state files:
  usual:
    - <>.mode: <mode>
      <>.stop_blocks: <counter>
      <>ledger-main.jsonl: <ledger>
mode:
  usual: [null, "autonomous gate\n", "autonomous gate\n", "gate\n", "autonomous\n"]
  a mode in capitals: ["GATE\n"]
  a mode saved on Windows: ["gate\r\n", {text: "gate\r\n", bom: true, encoding: utf-16le}]
counter:
  usual: [null, null, "0\n", "1\n", "20\n"]
  a counter saved on Windows: ["20\r\n", {text: "20\n", bom: true}]
  a counter that is no plain number: ['', "many\n", "08\n", "-1\n"]
ledger:
  usual: [null, null, "<entry>\n"]
  an empty ledger: ['']
  a ledger with no final newline: [<entry>]
entry:
  usual:
    - '{"tick":1,"ts":"2026-01-01T00:00:00Z","agent":"main","phase":"","event":"note","summary":"a","files":[]}'

# Plans; in a phase, <> is its number

plan:
  usual: ['<title><some phase:1><some phase:2><some phase:3><ending>']
title:
  usual: ['', "# Plan: <goal>\n\n", "# Plan: <goal>\n\n"]
goal:
  usual: [Beans, Peas, Kale, Leeks]
some phase:
  usual: ['', <phase>, <phase>, <phase>]
phase:
  usual: ["<heading>\n<body><status>\n"]
  an inline marker: ["<heading> [<state>]\n<body>", "<heading>\n<body>- [<state>]\n"]
  a marker that ends the heading: ["<heading> (<state>)\n", "<heading> ✅\n"]
  two markers in a phase: ["<heading> [<state:2>]\n<status>\n", "<heading>\n<status>\n<status:2>\n"]
  a phase with no status: ["<heading>\n<body>"]
heading:
  usual: ['### Phase <>: Dig']
  another heading level: ['## Phase <>: Dig', '#### Phase <>: Dig']
  an indented heading: ['  ### Phase <>: Dig']
  a decorated heading: ['### **Phase <>: Dig**', '### ⭐ Phase <>: Dig', '### PHASE <>: Dig']
  a phase label that is no whole number: ['### Phase <>.5: Dig', '### Phase <>b: Dig', '### Phase B: Dig']
  a long phase number: ['### Phase <>0: Dig']
  no space before the number: ['### Phase<>: Dig']
  a translated heading: ['### Fase <>: Cavar', '### 阶段 <>：挖']
  special characters in a heading: ['### Phase <>: Say "hi" \ bye', "### Phase <>: Caf\xe9\t& 100%"]
status:
  usual: ['- **Status:** <state word>']
  other punctuation in a status: ['**Status**: <state>', 'Status: <state>', '* **Status:**  <state>']
  a translated status: ['- **Estado:** <state>', '- **状态：** <state>']
  a decorated state: ['- **Status:** `<state>`', '- **Status:** <state> (see notes)']
  a qualified state: ['- **Status:** <state> when tests pass', '- **Status:** <state> | pending']
state word:
  usual: [<state>]
  a state in another letter case: [Complete, IN_PROGRESS, Pending]
  a synonym for a state: [done, completed, in progress, todo]
  an unknown state: [blocked, complete-ish]
state:
  usual: [in_progress, complete, pending]
body:
  usual: ['', '', "- [ ] A task\n", "- [x] A task\n"]
  a fenced example: ["```\n- **Status:** <state>\n```\n", "~~~\n### Phase 9: Example [<state>]\n~~~\n"]
  an unclosed fence: ["```\n"]
  a quoted example: ["> **Status:** <state>\n", "<!-- **Status:** <state> -->\n"]
  a state in a sentence or table: ["Mark it [<state>] later.\n", "| **Status:** <state> |\n"]
  a sub-phase: ["#### Phase <>a: Detail\n"]
ending:
  usual: ['', "\n## Notes\nNone.\n"]
  a status outside any phase: ["## Notes\n- **Status:** <state>\n", "## Key\n[<state>] is a state.\n"]
  a heading that only looks like a phase: ["### Phase-based metrics\n", "## Phases\n"]
  no final newline: ["### Phase 4: Rest\n- **Status:** <state>"]

# Steps

step:
  usual:
    - merge: [<operation>, <pin>, <setting>, <place>, <edit>]
operation:
  usual:
    - {claims: CHECK-1, run: check-complete}
    - {claims: CHECK-1, run: check-complete}
    - {claims: CHECK-6, run: check-complete --validate}
    - &gate {claims: GATE-1, run: check-complete --gate, stdin: <payload>}
    - *gate
    - *gate
    - {claims: GATE-9, run: gate-stop, stdin: <payload>}
    - &phase {claims: PHASE-1, run: phase-status <phase number> <new state>}
    - *phase
    - *phase
    - *phase
    - {claims: INIT-1, run: init-session<init mode><init name>}
    - {claims: INIT-1, run: init-session<init mode><init name>}
    - {claims: SELECT-1, run: resolve-plan-dir}
    - {claims: SELECT-5, run: resolve-plan-dir --check-ambiguity}
    - {claims: SELECT-9, run: set-active-plan}
    - {claims: SELECT-8, run: set-active-plan <plan id>}
    - {claims: LIST-1, run: set-active-plan --list}
    - {claims: LIST-6, run: set-active-plan --list --json}
    - {claims: ARCHIVE-2, run: set-active-plan --archive <plan id> --yes}
    - {claims: ARCHIVE-4, run: set-active-plan --restore <plan id> --yes}
    - {claims: ATTEST-1, run: attest-plan<attest option>}
    - &append {claims: LEDGER-1, run: ledger-append <event> <summary><ledger option>}
    - *append
    - {claims: LEDGER-13, run: ledger-summary}
    - {claims: INJECT-2, run: inject-plan --context=<context>}
    - {claims: SKILLHOOK-1, run: skill-hook --event=<hook event>, stdin: <payload>}
pin:
  usual: [null]
  a pin: [{env: {PLAN_ID: alpha}}, {env: {PLAN_ID: alpha}}, {env: {PLAN_ID: beta}}]
  a bad pin: [{env: {PLAN_ID: ../../elsewhere}}, {env: {PLAN_ID: 'al*'}}]
  a pinned project: [{env: {PWF_PLAN_ROOT: '${project}'}}, {env: {PWF_PLAN_ROOT: '${project}/'}}]
  a bad pinned project: [{env: {PWF_PLAN_ROOT: '${sandbox}/gone'}}, {env: {PWF_PLAN_ROOT: .}}]
setting:
  usual: [null]
  planning disabled: [{env: {PLANNING_DISABLED: '1'}}]
  a low cap: [{env: {PWF_GATE_CAP: '1'}}, {env: {PWF_GATE_CAP: '0'}}]
  a cap that is no plain number: [{env: {PWF_GATE_CAP: many}}, {env: {PWF_GATE_CAP: '08'}}]
place:
  usual: [null]
  a subdirectory: [{cwd: src, files: {src/main.c: '', .git/HEAD: ''}}]
  the plan's own directory: [{cwd: .planning/alpha, files: {.planning/alpha/notes.txt: ''}}]
edit:
  usual: [null, null, null, null, null, null, null, null, null, <edit by hand>]
edit by hand:
  usual:
    - {files: {task_plan.md: <plan>}}
    - {files: {.planning/alpha/task_plan.md: <plan>}}
payload:
  usual: [null, '{}', '{"stop_hook_active": false}', '{"stop_hook_active": true}']
  a payload over several lines: ["{\r\n  \"stop_hook_active\":\r\n    true\r\n}\r\n"]
  a nested flag: ['{"last": {"stop_hook_active": true}}', '{"text": "\"stop_hook_active\": true"}']
  a flag of another type: ['{"stop_hook_active": "true"}', '{"stop_hook_active": 1}']
  a payload that is not JSON: [hello, '{"stop_hook_active": true', '[]']
phase number:
  usual: ['1', '2', '3']
  a bad phase number: ['0', '01', '1.5', B, "''", "'.*'"]
new state:
  usual: [complete, complete, in_progress, pending]
  a bad new state: [Complete, done, "''"]
init mode:
  usual: ['', ' --gated', ' --gated', ' --autonomous']
  # Not `analytics` itself: the spec leaves its number of phases open.
  an unknown template: [' --template Analytics', ' --template none']
init name:
  usual: ['', ' Garden', ' "Fix the fence"']
  punctuation in a name: [' "C++ & me!"', ' ../up', ' "Café 2"']
  a long name: [' "one two three four five six seven eight nine ten"']
plan id:
  usual: [alpha, beta]
  a bad plan ID: [Alpha, ../elsewhere, alpha/, "'al*'"]
attest option:
  usual: ['', '', '', ' --show', ' --clear']
event:
  usual: [progress, note, phase_complete, error]
  a bad event: [Progress, started]
summary:
  usual: [Dug]
  special characters in a summary: ['''Say "hi" \ 100%''', "'one\ttwo\nthree'", Café]
  a summary like an option: ["'- fixed it'"]
  an empty summary: ["''"]
  a long summary: ['<tenfold:0123456789012345678901>', '<tenfold:一二三四五六七八九十>']
tenfold:
  usual: ['<><><><><><><><><><>']
ledger option:
  usual: ['', '', ' --agent worker', ' --phase 1', ' --files a.c,b.c']
  an unsafe agent name: [' --agent ../x', " --agent 'a b'"]
  special characters in file names: [" --files '*.md'", " --files 'a b.c,,[id].js'"]
context:
  usual: [userprompt, userprompt, pretool, precompact]
hook event:
  usual: [userprompt, stop, stop, pretool, posttool, precompact]
