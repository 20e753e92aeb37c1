pwf_sources += files(
  'markdown.c',
  'marker.c',
  'outline.c',
  'phases.c',
  'restate.c',
  'words.c',
)
