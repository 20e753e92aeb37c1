title: Compaction gets a reminder, with the digest of an attested plan
covers: [INJECT-3]
vars:
  reminder: |
    [planning-with-files] PreCompact: context compaction is about to occur.
    Before compaction completes: ensure progress.md captures recent actions and task_plan.md status reflects current phase.
    task_plan.md, findings.md, progress.md remain on disk and will be re-read after compaction.
  digest: 04e8d1a2038648c55e814e55637df9468bc304abfa046ff461ed511a7f4773cf
files:
  task_plan.md: "# Garden\n"
steps:
  - run: inject-plan --context=precompact
    expect: {stdout: '${reminder}', changes: {}}
  - files: {.plan-attestation: "${digest}\n"}
    run: inject-plan --context=precompact
    expect: {stdout: "${reminder}Plan-SHA256 at compaction: ${digest}\n"}
