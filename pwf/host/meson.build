pwf_sources += files(
  'event.c',
  'payload.c',
  'session.c',
)
