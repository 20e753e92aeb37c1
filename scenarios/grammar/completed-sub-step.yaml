title: A completed sub-step does not complete its open phase
covers: [GRAMMAR-4, GRAMMAR-12]
files:
  .planning/garden/task_plan.md: "### Phase 1: Dig\n- **Status:** in_progress\n#### Clear stones\n- **Status:** complete\n"
steps:
  - run: set-active-plan --list
    expect: {stdout: {contains: '0/1 complete, 1 in_progress'}}
  - run: check-complete
    expect: {stdout: {contains: [(0/1 phases complete), 1 phase(s) still in progress]}}
