# planning-with-files 3.20.5 from npm, under BusyBox.
extends: [upstream-sh, busybox]
known_failures: known/upstream-busybox.yaml
