# planning-with-files 3.20.5 from npm, under BusyBox.
extends: [upstream-sh, busybox]
shared_failures: known/upstream-sh.yaml
known_failures: known/upstream-busybox.yaml
