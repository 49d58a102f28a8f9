/* The runner loads a learner's function, calls it, and reports its values. It
 * holds no expected value and gives no verdict. harness/core/wire.lua is the
 * other end of its formats. */
#ifndef RUNNER_H
#define RUNNER_H

#include "metrics.h"

#include <ffi.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The descriptors that the harness gives to a serving runner. */
enum {
    REQUESTS_FD = 0,
    ENDINGS_FD = 1,
    REPORT_FD = 2,
    VALUES_FD = 3,
    PRINTED_FD = 4,
    CASES_FD = 5
};

enum {
    MAX_LISTED = 64,
    MAX_ARGUMENTS = 13,
    EXIT_STOPPED = 3,
    MEBIBYTE = 1024 * 1024
};

struct list {
    const char *items[MAX_LISTED];
    size_t count;
};

struct request {
    struct list trusted;   /* -t: libraries to load before confinement */
    struct list libraries; /* -l: and after it; the function is in the last */
    struct list readable;  /* -r: all that Landlock allows; if none, no rule */
    struct list private_libraries; /* -x: references that proxy.c keeps apart */
    struct list private_names;     /* -y: the function in each */
    struct list private_signatures; /* -z */
    const char *function;           /* -f */
    const char *signature;          /* -s: with none, the function is a main */
    const char *filter;             /* -F: the file of a seccomp program */
    long user;                      /* -u */
    long only_case;                 /* -i: counted from 1 */
    long steps;                     /* -p: for one call */
    long seconds;                   /* -T: of CPU time, for one call */
    long total_seconds;             /* -A: for all the calls */
    long memory;                    /* -m: in mebibytes */
    long output;                    /* -o: in mebibytes, for one call */
    long screening;                 /* -S: go on after a call that fails */
    int argc;                       /* what follows the options, for a main */
    char **argv;
};

struct bytes {
    const char *start;
    size_t size;
};

struct signature {
    ffi_cif interface;
    ffi_type *types[MAX_ARGUMENTS];
};

/* Room for any argument or result. */
union value {
    ffi_arg integer;
    double real;
    struct confusion counts;
    unsigned char *array;
};

union function {
    void *address;
    void (*exercise)(void);
    int (*main)(int, char **);
};

/* request.c */
struct request request_parse(int argc, char **argv);
/* Ends the process. A child of the server passes the descriptor on which to
 * tell of a fault of the host; a runner started by hand passes REPORT_FD. */
_Noreturn void request_run(const struct request *request, int faults);

/* server.c */
int serve(void);

/* call.c: calls `function` on each case, and reports if `reporting`. */
void call_cases(const struct request *request, void (*function)(void),
                struct bytes cases, bool reporting);

/* `letters` has one for the result, and then one for each parameter. */
void signature_prepare(struct signature *signature, const char *letters);
/* A block of exactly this size, so that ASan sees any step outside it. */
void *exact_block(size_t size);

/* proxy.c. proxy_fork returns as fork does; its child goes on to proxy_serve. */
int proxy_fork(const struct request *request);
_Noreturn void proxy_serve(void);
/* What a stand-in calls. `result` has room for a union value. */
void proxy_call(const char *name, void *result, void **arguments);

/* guards.c */
void guards_install(const struct request *request, bool reporting);
void guards_begin_call(void);
/* Names the reason on REPORT_FD, with the stack, and ends the process. */
_Noreturn void guards_stop(const char *reason);

/* screening.c. All but the first do nothing until screening has begun. */
void screening_begin(void);
/* Returns false if the work was abandoned. */
bool call_survives(void (*work)(void *), void *data);
void screening_abandon_call(void);
void screening_end_quietly(void);

/* heap.c */
void heap_limit(size_t most);
size_t heap_in_use(void);
/* Between these two, notes what is allocated; the second says where the blocks
 * that are left came from. */
void heap_begin_tracking(void);
void heap_report_tracked(void);

#endif
