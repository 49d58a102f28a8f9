/* What stands in a browser for the runner's process and the sanitizers. The
 * learner's code has the 64-bit types of Linux, and this has 32-bit pointers.
 * A function named __checked_NAME takes the place of the C library's NAME. */
#ifndef RUNTIME_H
#define RUNTIME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A pointer of the learner's, all of which is checked. */
typedef uint64_t address;

/* The memory holds the shadow, static data, the stack and the heap, in that
 * order. toolchain.lua gives the linker the same numbers. */
enum {
    GRANULE = 8,
    MEMORY_BYTES = 512 * 1024 * 1024,
    SHADOW_BYTES = MEMORY_BYTES / GRANULE
};

/* Why a granule is out of bounds, in ASan's codes. */
enum poison {
    USABLE = 0,
    BESIDE_VARIABLE = 0xF2,
    AFTER_RETURN = 0xF5,
    AFTER_SCOPE = 0xF8,
    BESIDE_BLOCK = 0xFA,
    FREED = 0xFD
};

enum access {
    READING,
    WRITING
};

extern char __stack_low, __stack_high, __heap_base;

/* shadow.c. `start` is at the start of a granule. */
void shadow_poison(uintptr_t start, size_t size, enum poison poison);
void shadow_allow(uintptr_t start, size_t size);
/* These stop the run unless all of it is in bounds. */
void *accessible(address start, uint64_t size, enum access access);
char *accessible_text(address start, uint64_t most);

/* stack.c */
extern uint64_t __real_filler;
void fill_variables_with(int byte, bool every_pattern);

/* heap.c */
extern uintptr_t heap_end;
/* The finding for an access beside a block. */
const char *heap_overrun(address bad, enum access access);
address __checked_malloc(uint64_t size);

/* stops.c */
extern bool learner_is_running;
/* The file and line that the learner's function has reached, as one number. */
uint32_t current_place(void);
void report_place(const char *what, uint32_t place, const char *detail);
/* Work on much memory takes time but no steps, so this looks at the clock. */
void before_work_on(uint64_t bytes);
_Noreturn void stop(const char *finding, const char *detail);
/* Defines a function that only stops. */
#define STOP(function, finding, detail)                                        \
    _Noreturn void function(void)                                              \
    {                                                                          \
        stop(finding, detail);                                                 \
    }

/* streams.c */
void streams_capture(size_t most_bytes);
void streams_show_unfinished(void);
void streams_write(int descriptor, const char *text);

/* main.c: what files.c reads, in an experiment. */
extern char *given_files;
/* All below this is constant. */
extern char first_variable;

/* invoke.c */
int invoke_main(void);

#endif
