title: A plan is made, edited and checked under a path with quotes and non-ASCII letters
covers: [SELECT-11]
project: Zoë's "花园" $HOME
steps:
  - run: init-session Beans
  - run: phase-status 1 complete
  - run: check-complete
    expect: {stdout: {contains: (1/5 phases complete)}}
