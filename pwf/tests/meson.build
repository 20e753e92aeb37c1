pwf_tested = declare_dependency(
  sources: files('invariants.c'),
  link_with: pwf_library,
  include_directories: include_directories('..'),
  dependencies: [glib, cjson],
)

subdir('fuzz')
