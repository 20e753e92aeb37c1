pwf_sources += files(
  'error.c',
  'lock.c',
  'memo.c',
  'probe.c',
  'read.c',
  'tree.c',
  'write.c',
)
