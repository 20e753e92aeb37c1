pwf_sources += files(
  'doctor.c',
  'status.c',
)
