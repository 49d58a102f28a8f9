/* Waiting for a child process, for no longer than a given time. */
#ifndef CHILD_H
#define CHILD_H

#include <stdbool.h>
#include <sys/types.h>

struct ending {
    int code;   /* the exit status, if signal is 0 */
    int signal; /* what killed it */
    double cpu_seconds;
};

/* True if the child has ended. A signal cuts the wait short. */
bool child_wait(pid_t child, int milliseconds, struct ending *ending);

#endif
