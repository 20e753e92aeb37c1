title: --target attests the root plan or a named one, among several
covers: [ATTEST-6]
files:
  task_plan.md: {fixture: plans/complete.md}
  .planning/plan-${n}/task_plan.md: {text: "### Phase ${n} [pending]\n", count: 2}
  .planning/.active_plan: "plan-1\n"
steps:
  - run: attest-plan --target root
    expect:
      changes: {created: [.plan-attestation]}
      files: {.plan-attestation: {sha256_of: task_plan.md}}
  - run: attest-plan --target plan-2
    expect:
      changes: {created: [.planning/plan-2/.attestation]}
      files: {.planning/plan-2/.attestation: {sha256_of: .planning/plan-2/task_plan.md}}
  - run: attest-plan --target gone
    expect: {exit: 1, changes: {}}
  - run: attest-plan --target
    expect: {exit: {one_of: [1, 2]}, changes: {}}
