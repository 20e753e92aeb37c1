title: Long lines are cut at 64 KiB of plan and 32 KiB of progress
covers: [INJECT-2]
files:
  task_plan.md: {text: 0123456789abcdef, times: 4100}
  progress.md: {text: 0123456789abcdef, times: 2050}
steps:
  - run: inject-plan
    expect:
      stdout:
        contains:
          - ===BEGIN-PWF-DATA kind=plan nonce=361b09c3aec3a16525a2472b bytes=65536 sha256=d8b2af1c85cdb4588e978aed5875e12cbfd20f68009823cf914b40cf41d8e4ce truncated=true===
          - ===BEGIN-PWF-DATA kind=progress nonce=03370fa0aca49ad7e35e06af bytes=32768 sha256=e3d33010cd8728204cdc78d5429feef6cd101dd3eecf219cad31426cf6cd07af truncated=true===
