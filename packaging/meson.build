datadir = get_option('datadir')
programs = ['pwf', 'pwf-lab']

# Bash and fish load a completion by its program's name.
foreach program : programs
  install_data('completions/pwf.bash', rename: program, install_dir: datadir / 'bash-completion/completions')
  install_data('completions/pwf.fish', rename: program + '.fish', install_dir: datadir / 'fish/vendor_completions.d')
endforeach
install_data('completions/pwf.zsh', rename: '_pwf', install_dir: datadir / 'zsh/site-functions')

install_subdir(meson.project_source_root() / 'docs', strip_directory: true, install_dir: datadir / 'doc/pwf')

scdoc = find_program('scdoc', required: get_option('man'))
if scdoc.found()
  foreach program : programs
    custom_target(
      input: 'man' / program + '.1.scd',
      output: program + '.1',
      command: scdoc,
      feed: true,
      capture: true,
      install: true,
      install_dir: get_option('mandir') / 'man1',
    )
  endforeach
endif

if criterion.found()
  foreach name : ['complete', 'manual']
    test(
      name,
      find_program('/usr/bin/python3', 'python3'),
      args: ['-B', files('tests' / name + '_test.py'), pwf, pwf_lab],
    )
  endforeach
endif
