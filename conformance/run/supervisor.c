#include "run/supervisor.h"

#include <fcntl.h>
#include <linux/capability.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* Without no_new_privs, root would get the capabilities back at each exec. */
static bool drop_file_privileges(void)
{
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct sets[_LINUX_CAPABILITY_U32S_3] = {0};
    unsigned dropped = CAP_TO_MASK(CAP_DAC_OVERRIDE) | CAP_TO_MASK(CAP_DAC_READ_SEARCH);
    if (syscall(SYS_capget, &header, sets) != 0)
        return false;
    sets[0].effective &= ~dropped;
    sets[0].permitted &= ~dropped;
    sets[0].inheritable &= ~dropped;
    return syscall(SYS_capset, &header, sets) == 0 && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0;
}

static void close_inherited_on_exec(void)
{
    g_autoptr(GDir) open_files = g_dir_open("/proc/self/fd", 0, NULL);
    for (const char *name; open_files && (name = g_dir_read_name(open_files));) {
        int fd = (int)g_ascii_strtoll(name, NULL, 10);
        if (fd > STDERR_FILENO)
            fcntl(fd, F_SETFD, FD_CLOEXEC);
    }
}

bool supervisor_become(GError **error)
{
    umask(022);
    close_inherited_on_exec();
    /* Blocked, not ignored, because a child clears its mask in one call. */
    sigset_t broken_pipe;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    sigprocmask(SIG_BLOCK, &broken_pipe, NULL);
    for (int number = 1; number < NSIG; number++) {
        struct sigaction action;
        if (sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN)
            (void)signal(number, SIG_DFL);
    }
    if (prctl(PR_SET_CHILD_SUBREAPER, 1) != 0)
        return error_from_errno(error, "adopt", "orphans");
    return drop_file_privileges() || error_from_errno(error, "drop", "capabilities");
}

static pid_t parent_of(const char *pid)
{
    g_autofree char *path = g_strdup_printf("/proc/%s/stat", pid);
    g_autofree char *line = NULL;
    /* The line reads "PID (NAME) S PARENT ...", and NAME may hold anything. */
    const char *name_end = g_file_get_contents(path, &line, NULL, NULL) ? strrchr(line, ')') : NULL;
    return name_end ? (pid_t)g_ascii_strtoll(name_end + strlen(") S "), NULL, 10) : 0;
}

static void kill_children(void)
{
    g_autoptr(GDir) processes = g_dir_open("/proc", 0, NULL);
    for (const char *name; processes && (name = g_dir_read_name(processes));) {
        if (!g_ascii_isdigit(name[0]) || parent_of(name) != getpid())
            continue;
        pid_t child = (pid_t)g_ascii_strtoll(name, NULL, 10);
        pid_t group = getpgid(child);
        kill(group > 1 && group != getpgrp() ? -group : child, SIGKILL);
    }
}

void supervisor_kill_all(void)
{
    /* Each death can hand us more orphans. */
    for (pid_t reaped; (reaped = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (reaped == 0) {
            kill_children();
            waitpid(-1, NULL, 0);
        }
    }
}
