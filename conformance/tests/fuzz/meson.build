foreach name : ['scenario', 'manifest']
  test(
    'corpus-' + name,
    executable(
      'fuzz-' + name,
      name + '.c',
      'home.c',
      c_args: '-DPROJECT_SOURCES="@0@"'.format(meson.project_source_root()),
      dependencies: [lab, fuzz_main],
    ),
    args: meson.current_source_dir() / 'corpus' / name,
  )
endforeach
