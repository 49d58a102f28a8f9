/* Waits on SIGCHLD, which unlike a pidfd exists on every kernel. */
#include "child.h"

#include <signal.h>
#include <stddef.h>
#include <sys/resource.h>
#include <sys/wait.h>

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

bool child_wait(pid_t child, int milliseconds, struct ending *ending)
{
    sigset_t exits;
    sigemptyset(&exits);
    sigaddset(&exits, SIGCHLD);
    sigset_t before;
    sigprocmask(SIG_BLOCK, &exits, &before);

    struct timespec patience = {milliseconds / 1000,
                                milliseconds % 1000 * 1000000L};
    int status = 0;
    struct rusage usage = {0};
    bool ended = false;
    do {
        /* An error means that an earlier, interrupted wait has reaped it. */
        ended = wait4(child, &status, WNOHANG, &usage) != 0;
    } while (!ended && sigtimedwait(&exits, NULL, &patience) > 0);
    sigprocmask(SIG_SETMASK, &before, NULL);
    if (!ended) {
        return false;
    }
    *ending = (struct ending){
        .code = WIFEXITED(status) ? WEXITSTATUS(status) : 0,
        .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
        .cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
    };
    return true;
}
