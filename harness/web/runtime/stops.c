/* Ends a run that will not end well, and says where it had got to. */
#include "runner.h"
#include "runtime.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    STEPS_PER_LOOK = 16 * 1024,
    BYTES_PER_LOOK = 64 * 1024,
    /* Time is counted in steps, so that a slow device fails nobody. Linux takes
     * at least this many in a second. */
    STEPS_PER_SECOND = 100 * 1000 * 1000,
    /* The clock only ends what is slow in the C library, which takes no steps. */
    CLOCK_ALLOWANCE = 5
};

/* The entry that narrow.lua writes points this at the function's own. */
const uint32_t *__place_of_function;
bool learner_is_running;

static long steps_allowed, seconds_allowed;
static int64_t steps_in_call, steps_in_all;
static int steps_to_next_look = STEPS_PER_LOOK;
static time_t call_began;

uint32_t current_place(void)
{
    return __place_of_function != NULL ? *__place_of_function : 0;
}

/* A line: what happened, the place, and any detail. No printf, which would have
 * to be linked for every check. */
void report_place(const char *what, uint32_t place, const char *detail)
{
    char digits[] = " 00000000 ";
    for (int i = 8; i > 0; i--, place /= 16) {
        digits[i] = "0123456789abcdef"[place % 16];
    }
    const char *const parts[] = {"workbook ", what, digits, detail, "\n"};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        streams_write(REPORT_FD, parts[i]);
    }
}

/* The page calls this when the engine itself has stopped the code. */
__attribute__((export_name("after_trap"))) void after_trap(void)
{
    report_place("trap", current_place(), "");
    streams_show_unfinished();
}

_Noreturn void stop(const char *finding, const char *detail)
{
    report_place(finding, current_place(), detail);
    streams_show_unfinished();
    _Exit(EXIT_STOPPED);
}

/* Code that is shared with Linux gives the runner's reasons. */
_Noreturn void guards_stop(const char *reason)
{
    bool ran_off = strcmp(reason, "no_return") == 0;
    stop(ran_off ? "missing_return" : "too_much_output", "");
}

void guards_install(const struct request *request, bool reporting)
{
    steps_allowed = request->steps;
    seconds_allowed = request->seconds;
    heap_limit((size_t)request->memory * MEBIBYTE);
    if (reporting) {
        streams_capture((size_t)request->output * MEBIBYTE);
    }
}

/* A run here is cheap to start again, so a stop always ends it. */
bool call_survives(void (*work)(void *), void *data)
{
    work(data);
    return true;
}

void guards_begin_call(void)
{
    steps_in_all += STEPS_PER_LOOK - steps_to_next_look;
    steps_to_next_look = STEPS_PER_LOOK;
    steps_in_call = 0;
    call_began = 0;
}

/* A call is timed from its first look, which most calls never reach. */
static void look_at_clock(void)
{
    if (call_began == 0) {
        call_began = time(NULL);
    }
    if (time(NULL) - call_began > (time_t)seconds_allowed * CLOCK_ALLOWANCE) {
        stop("out_of_time", "");
    }
}

void before_work_on(uint64_t bytes)
{
    if (bytes >= BYTES_PER_LOOK && seconds_allowed > 0) {
        look_at_clock();
    }
}

__attribute__((noinline)) static void look_at_limits(void)
{
    steps_to_next_look = STEPS_PER_LOOK;
    steps_in_call += STEPS_PER_LOOK;
    steps_in_all += STEPS_PER_LOOK;
    if (steps_allowed > 0 && steps_in_call > steps_allowed) {
        stop("endless_loop", "");
    }
    int64_t timely = (int64_t)seconds_allowed * STEPS_PER_SECOND;
    /* All the calls together have as long as on Linux. */
    if ((steps_allowed == 0 && steps_in_call > timely) ||
        steps_in_all > 4 * (timely + STEPS_PER_SECOND)) {
        stop("out_of_time", "");
    }
    look_at_clock();
}

/* The compiler puts a call to this in every basic block. */
void __sanitizer_cov_trace_pc(void)
{
    if (--steps_to_next_look == 0) {
        look_at_limits();
    }
}

_Noreturn void exercise_not_written(void)
{
    stop("todo_reached", "");
}

_Noreturn void __checked_exit(int status)
{
    if (!learner_is_running) {
        exit(status);
    }
    stop("left_by_exit", "");
}

STOP(__checked_abort, "left_by_exit", "")
STOP(__checked__Exit, "left_by_exit", "")
STOP(__checked__exit, "left_by_exit", "")
STOP(__checked_quick_exit, "left_by_exit", "")
STOP(__checked___assert_fail, "assertion_failed", "")
STOP(__checked_scanf, "waits_for_input", "")
STOP(__checked_fscanf, "waits_for_input", "")
STOP(__checked_gets, "waits_for_input", "")
STOP(__checked_pause, "waits_for_input", "")

/* These do nothing in Linux's sandbox either. */
#define REFUSED(name, result)                                                  \
    int __checked_##name(void)                                                 \
    {                                                                          \
        return result;                                                         \
    }
REFUSED(atexit, 0)
REFUSED(sleep, 0)
REFUSED(usleep, -1)
REFUSED(nanosleep, -1)
REFUSED(system, -1)
