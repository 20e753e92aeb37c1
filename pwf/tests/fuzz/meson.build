foreach name : ['plan', 'payload']
  test(
    'corpus-' + name,
    executable('fuzz-' + name, name + '.c', dependencies: [pwf_tested, fuzz_main]),
    args: meson.current_source_dir() / 'corpus' / name,
  )
endforeach
