pwf_sources += files(
  'admission.c',
  'guard.c',
  'inject.c',
  'view.c',
)
