/* Stops a call that will not end well, at a point where the stack still shows
 * the learner's line. The limits that cannot be evaded are in server.c and
 * confine.c; these are here to explain. */
#include "runner.h"

#include <assert.h>
#include <limits.h>
#include <sanitizer/common_interface_defs.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

enum {
    TICKS_PER_SECOND = 10
};

static long steps_allowed = LONG_MAX;
static long steps_left = LONG_MAX;
static long ticks_allowed;
static volatile sig_atomic_t ticks_used;

static void flush_output(void)
{
    fflush(stdout);
}

_Noreturn void guards_stop(const char *reason)
{
    screening_end_quietly();
    heap_limit(SIZE_MAX);
    signal(SIGXFSZ, SIG_IGN);
    flush_output();
    dprintf(REPORT_FD, "workbook stopped: %s\n", reason);
    __sanitizer_print_stack_trace();
    _exit(EXIT_STOPPED);
}

/* The compiler puts a call to this in every basic block. Counting them finds an
 * endless or quadratic loop quickly, and alike on a fast and a slow machine. */
void __sanitizer_cov_trace_pc(void)
{
    if (--steps_left < 0) {
        screening_abandon_call();
        guards_stop("steps");
    }
}

_Noreturn void exercise_not_written(void)
{
    screening_abandon_call();
    guards_stop("todo");
}

/* These two replace libc's, which need a signal that the filter denies. */
void abort(void)
{
    guards_stop("abort");
}

void __assert_fail(const char *assertion, const char *file, unsigned line,
                   const char *function)
{
    guards_stop("assert");
}

/* libc's is not in its shared library. No handler would ever run. */
int atexit(void (*func)(void))
{
    return 0;
}

static void on_exit_call(int status, void *unused)
{
    guards_stop("exit");
}

static void on_tick(int number)
{
    if (++ticks_used > ticks_allowed) {
        guards_stop("time");
    }
}

static void on_too_much_output(int number)
{
    guards_stop("output");
}

static ssize_t on_input(void *cookie, char *bytes, size_t size)
{
    guards_stop("input");
}

static void watch_streams(void)
{
    /* Our own buffer, so that stdio's does not count as the learner's memory.
     * stderr joins stdout, which leaves descriptor 2 to the sanitizers. */
    static char buffer[BUFSIZ];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    stderr = stdout;
    stdin = fopencookie(NULL, "r", (cookie_io_functions_t){.read = on_input});
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = on_too_much_output},
              NULL);
}

static void watch_time(long seconds)
{
    ticks_allowed = seconds * TICKS_PER_SECOND;
    sigaction(
        SIGPROF,
        &(struct sigaction){.sa_handler = on_tick, .sa_flags = SA_RESTART},
        NULL);
    struct timeval tick = {.tv_usec = 1000000 / TICKS_PER_SECOND};
    setitimer(ITIMER_PROF, &(struct itimerval){tick, tick}, NULL);
}

void guards_install(const struct request *request, bool reporting)
{
    __sanitizer_set_death_callback(flush_output);
    if (request->screening) {
        screening_begin();
    }
    if (request->steps > 0) {
        steps_allowed = steps_left = request->steps;
    }
    if (request->seconds > 0) {
        watch_time(request->seconds);
    }
    heap_limit(request->memory > 0 ? (size_t)request->memory * MEBIBYTE
                                   : SIZE_MAX);
    if (reporting) {
        watch_streams();
        on_exit(on_exit_call, NULL);
    } else {
        /* The filter hides a terminal from stdio, which would hold lines back. */
        setvbuf(stdout, NULL, _IOLBF, 0);
    }
}

void guards_begin_call(void)
{
    steps_left = steps_allowed;
    ticks_used = 0;
}
