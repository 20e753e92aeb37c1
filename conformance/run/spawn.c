#include "run/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

/* Pipes that all the children of a step hold. Each reaches its end as they close it or exec. */
typedef struct {
    int ready[2];
    int gate[2];
    int failures[2];
} Rendezvous;

typedef struct {
    unsigned child;
    int cause;
} Failure;

void spawn_close(int *fd)
{
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

static void wait_for_end(int fd)
{
    char byte;
    while (read(fd, &byte, 1) > 0)
        continue;
}

/* This may share the lab's memory, so it makes system calls and nothing else. */
static G_NORETURN void become(const Process *process, unsigned index, const int *streams,
                              const Rendezvous *meeting)
{
    struct rlimit no_core = {0, 0};
    struct rlimit size = {(rlim_t)process->max_file_size, (rlim_t)process->max_file_size};
    sigset_t none;
    sigemptyset(&none);
    bool prepared = setsid() >= 0 && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 &&
                    dup2(streams[0], 0) >= 0 && dup2(streams[1], 1) >= 0 &&
                    dup2(streams[2], 2) >= 0 && chdir(process->cwd) == 0 &&
                    setrlimit(RLIMIT_CORE, &no_core) == 0 &&
                    (process->max_file_size < 0 || setrlimit(RLIMIT_FSIZE, &size) == 0) &&
                    (!process->no_size_signal || signal(SIGXFSZ, SIG_IGN) != SIG_ERR) &&
                    sigprocmask(SIG_SETMASK, &none, NULL) == 0;
    if (prepared && meeting->gate[0] >= 0) {
        close(meeting->gate[1]);
        close(meeting->ready[1]);
        wait_for_end(meeting->gate[0]);
    }
    if (prepared)
        execve(process->program, process->argv, process->env);
    Failure failure = {index, errno};
    _exit(write(meeting->failures[1], &failure, sizeof failure) < 0 ? 126 : 127);
}

/* vfork copies no page tables, but it stops us until the exec, so it cannot wait at a gate. */
static G_GNUC_NO_INLINE pid_t start(const Process *process, unsigned index, const int *streams,
                                    const Rendezvous *meeting)
{
    // NOLINTBEGIN(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork)
    pid_t pid = meeting->gate[0] >= 0 ? fork() : vfork();
    if (pid == 0)
        become(process, index, streams, meeting);
    // NOLINTEND(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork)
    return pid;
}

static void record_failure(Child *child, int cause)
{
    child->process->fault =
        g_strdup_printf("could not start in %s: %s", child->process->cwd, g_strerror(cause));
}

static void spawn_one(Child *child, unsigned index, const Rendezvous *meeting, bool possible)
{
    int streams[3] = {-1, -1, -1};
    for (int i = 0; i < 3; i++) {
        int ends[2] = {-1, -1};
        possible = possible && pipe2(ends, O_CLOEXEC) == 0;
        streams[i] = ends[i != STDIN_FILENO];
        child->fds[i] = ends[i == STDIN_FILENO];
        possible = possible && fcntl(child->fds[i], F_SETFL, O_NONBLOCK) == 0;
    }
    pid_t pid = possible ? start(child->process, index, streams, meeting) : -1;
    if (pid < 0)
        record_failure(child, errno);
    child->pid = MAX(pid, 0);
    for (int i = 0; i < 3; i++)
        spawn_close(&streams[i]);
}

void spawn_together(Child *children, unsigned count)
{
    Rendezvous meeting = {{-1, -1}, {-1, -1}, {-1, -1}};
    bool possible = pipe2(meeting.failures, O_CLOEXEC) == 0 &&
                    (count == 1 ||
                     (pipe2(meeting.ready, O_CLOEXEC) == 0 && pipe2(meeting.gate, O_CLOEXEC) == 0));
    for (unsigned i = 0; i < count; i++)
        spawn_one(&children[i], i, &meeting, possible);

    spawn_close(&meeting.ready[1]);
    if (count > 1)
        wait_for_end(meeting.ready[0]);
    spawn_close(&meeting.gate[1]);
    spawn_close(&meeting.failures[1]);
    for (Failure failure; read(meeting.failures[0], &failure, sizeof failure) > 0;)
        record_failure(&children[failure.child], failure.cause);
    spawn_close(&meeting.ready[0]);
    spawn_close(&meeting.gate[0]);
    spawn_close(&meeting.failures[0]);
}
