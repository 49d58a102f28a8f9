/* Follows the learner's stack: fills each new frame, and poisons what is left. */
#include "runtime.h"

#include <string.h>

enum {
    ARRAY_MARGIN = 32,
    /* For the C library, below the learner's deepest frame. */
    SPARE_STACK_BYTES = 64 * 1024
};

/* narrow.lua makes the code read these in place of the compiler's pattern.
 * An integer's pattern may be the learner's own constant, so it stays as it is
 * in the first run. */
uint64_t __real_filler;
uint64_t __integer_filler = 0xAAAAAAAAAAAAAAAA;
extern unsigned char __start_patterns[] __attribute__((weak));
extern unsigned char __stop_patterns[] __attribute__((weak));

void fill_variables_with(int byte, bool every_pattern)
{
    memset(&__real_filler, byte, sizeof __real_filler);
    if (every_pattern) {
        __integer_filler = __real_filler;
    }
    for (unsigned char *next = __start_patterns; next < __stop_patterns;
         next++) {
        if (every_pattern || *next == 0xFF) {
            *next = byte;
        }
    }
}

/* Called wherever the learner's code sets the stack pointer. It must need no
 * frame of its own, which would lie in the one that it fills. */
uintptr_t __stack_move(address to, uintptr_t from)
{
    if (to < (uintptr_t)&__stack_low + SPARE_STACK_BYTES ||
        to > (uintptr_t)&__stack_high) {
        stop("endless_recursion", "");
    }
    if (to < from) {
        memset((void *)(uintptr_t)to, (uint8_t)__real_filler, from - to);
        shadow_poison(to, from - to, USABLE);
    } else {
        shadow_poison(from, to - from, AFTER_RETURN);
    }
    return to;
}

void __asan_alloca_poison(uintptr_t start, size_t size)
{
    size_t rounded = (size + ARRAY_MARGIN - 1) / ARRAY_MARGIN * ARRAY_MARGIN;
    shadow_poison(start - ARRAY_MARGIN, rounded + 2 * ARRAY_MARGIN,
                  BESIDE_VARIABLE);
    shadow_allow(start, size);
}

void __asan_poison_stack_memory(uintptr_t start, size_t size)
{
    shadow_poison(start, size, AFTER_SCOPE);
}

void __asan_unpoison_stack_memory(uintptr_t start, size_t size)
{
    shadow_allow(start, size);
}

#define SET_SHADOW(code)                                                       \
    void __asan_set_shadow_##code(void *shadow, size_t size)                   \
    {                                                                          \
        memset(shadow, 0x##code, size);                                        \
    }
SET_SHADOW(00)
SET_SHADOW(f1)
SET_SHADOW(f2)
SET_SHADOW(f3)
SET_SHADOW(f5)
SET_SHADOW(f8)

/* The compiler calls these, which have nothing left to do here. */
#define NOTHING(name)                                                          \
    void name(void)                                                            \
    {                                                                          \
    }
NOTHING(__asan_init)
NOTHING(__asan_version_mismatch_check_v8)
NOTHING(__asan_handle_no_return)
NOTHING(__asan_allocas_unpoison)
