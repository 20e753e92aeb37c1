title: Plans are parsed, empty or malformed, and keep their counts
covers: [LIST-10]
files:
  .planning/a-parsed/task_plan.md:
    parts: [{fixture: plans/three-phases.md}, "~~~\n### Phase 9: Example [complete]\n~~~\n"]
  .planning/b-prose/task_plan.md: "# Notes\n"
  .planning/c-blank/task_plan.md: ''
  .planning/d-no-state/task_plan.md: {parts: [{fixture: plans/complete.md}, "### Phase 3: Oil\n"]}
  .planning/e-other-word/task_plan.md: "### Phase 1: Dig\n- **Status:** blocked\n"
  .planning/f-bom/task_plan.md: {text: "### Phase 1: Dig [pending]\n", bom: true, eol: crlf}
steps:
  - run: set-active-plan --list --json
    expect:
      json:
        candidates.*.phases.status: [parsed, empty, empty, malformed, malformed, parsed]
        candidates.*.phases.total: [3, 0, 0, 3, 1, 1]
        candidates.*.phases.complete: [1, 0, 0, 2, 0, 0]
        candidates.*.phases.in_progress: [1, 0, 0, 0, 0, 0]
        candidates.*.phases.pending: [1, 0, 0, 0, 0, 1]
