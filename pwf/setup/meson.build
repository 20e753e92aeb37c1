pwf_sources += files(
  'settings.c',
  'skills.c',
)
