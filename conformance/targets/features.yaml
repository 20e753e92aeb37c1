# Features that have no file in the spec, each with its meaning. A scenario asks for one under
# `needs`, and a manifest claims one under `with`. No target has one by default.
sweep: Each command is one process with one thread, so strace can inject a fault at each of its calls.
