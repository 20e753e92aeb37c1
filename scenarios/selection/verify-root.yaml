title: Verification passes an empty project, and fails an unsafe pointer or planning directory
covers: [SELECT-10]
steps:
  - run: set-active-plan --verify-root
    expect: {stdout: '', stderr: '', changes: {}, files: {.planning: {kind: absent}}}
  - files: {.planning/.active_plan: {dir: true}}
    run: set-active-plan --verify-root
    expect: {exit: 1, stdout: '', stderr: {contains: pointer}}
  - files: {.planning: {remove: true}, ../outside: {dir: true}}
  - files: {.planning: {link: ../outside}}
    run: set-active-plan --verify-root
    expect: {exit: 1, stdout: '', stderr: {contains: outside}, changes: {}}
