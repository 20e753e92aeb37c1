pwf_sources += files(
  'json.c',
  'span.c',
  'splice.c',
)
