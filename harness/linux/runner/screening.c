/* Lets a run go on after a call that fails, when each call tries another edit
 * of the learner's code. A report and a new process would take a hundred times
 * as long as the call. Whatever is not caught here still ends the process. */
#include "runner.h"

#include <dlfcn.h>
#include <sanitizer/asan_interface.h>
#include <setjmp.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool is_screening;
static bool in_call;
static sigjmp_buf after_call;

void screening_abandon_call(void)
{
    if (in_call) {
        in_call = false;
        siglongjmp(after_call, 1);
    }
}

void screening_end_quietly(void)
{
    if (is_screening) {
        _exit(EXIT_STOPPED);
    }
}

void __asan_on_error(void)
{
    screening_end_quietly();
}

static void on_fault(int number)
{
    screening_abandon_call();
    _exit(EXIT_STOPPED);
}

void screening_begin(void)
{
    is_screening = true;
    /* Not on the spare stack, from which ASan cannot jump in the sandbox. */
    const struct sigaction action = {.sa_handler = on_fault,
                                     .sa_flags = SA_NODEFER};
    const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        sigaction(faults[i], &action, NULL);
    }
}

bool call_survives(void (*work)(void *), void *data)
{
    if (sigsetjmp(after_call, 0) != 0) {
        return false;
    }
    in_call = is_screening;
    work(data);
    in_call = false;
    return true;
}

static void check(const void *start, size_t size)
{
    if (size > (size_t)1024 * MEBIBYTE ||
        __asan_region_is_poisoned((void *)start, size) != NULL) {
        screening_abandon_call();
    }
}

/* tools/probe_toolchain.lua has the linker put these in place of ASan's. */
#define CHECKS(size)                                                           \
    void __wrap___asan_load##size(const void *start)                           \
    {                                                                          \
        check(start, size);                                                    \
    }                                                                          \
    void __wrap___asan_store##size(const void *start)                          \
    {                                                                          \
        check(start, size);                                                    \
    }
CHECKS(4)
CHECKS(8)

void *__wrap_memcpy(void *to, const void *from, size_t size)
{
    check(to, size);
    check(from, size);
    return memmove(to, from, size);
}

void *__wrap_memset(void *to, int byte, size_t size)
{
    check(to, size);
    return memset(to, byte, size);
}

/* The C library's own, since ASan's cannot be left in the middle. */
void __wrap_qsort(void *items, size_t count, size_t size,
                  int (*compare)(const void *, const void *))
{
    union {
        void *address;
        __typeof__(qsort) *sort;
    } library = {dlsym(RTLD_NEXT, "qsort")};
    check(items, count * size);
    library.sort(items, count, size, compare);
}
