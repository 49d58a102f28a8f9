/* Keeps a byte for each granule of memory that says how much of it may be used,
 * and checks each access of the learner's against it. */
#include "runtime.h"

#include <string.h>

enum {
    ZERO_PAGE_BYTES = 4096
};

/* What the compiler tells of a global variable. */
struct global {
    uint64_t start, size, size_with_margin, unused[5];
};

static int8_t *shadow_of(uintptr_t location)
{
    return (int8_t *)(location / GRANULE);
}

void shadow_poison(uintptr_t start, size_t size, enum poison poison)
{
    memset(shadow_of(start), poison, (size + GRANULE - 1) / GRANULE);
}

void shadow_allow(uintptr_t start, size_t size)
{
    memset(shadow_of(start), USABLE, size / GRANULE);
    if (size % GRANULE != 0) {
        *shadow_of(start + size) = (int8_t)(size % GRANULE);
    }
}

/* The page uses one memory for run after run. This comes before the compiler's
 * constructors, which poison the margins of global variables. */
__attribute__((constructor(0))) static void forget_earlier_runs(void)
{
    shadow_poison(SHADOW_BYTES, (uintptr_t)&__heap_base - SHADOW_BYTES, USABLE);
}

static bool is_open_to(address location, enum access access)
{
    uintptr_t lowest =
        access == WRITING ? (uintptr_t)&first_variable : SHADOW_BYTES;
    return location >= lowest && location < heap_end;
}

static bool is_usable(address location, enum access access)
{
    if (!is_open_to(location, access)) {
        return false;
    }
    int8_t usable = *shadow_of(location);
    return usable == USABLE || (int8_t)(location % GRANULE) < usable;
}

static bool is_filler(address location)
{
    uint32_t high = location >> 32;
    return high == 0xFEFEFEFE || high == 0xAAAAAAAA;
}

static const char *finding_at(address bad, enum access access)
{
    if (bad < ZERO_PAGE_BYTES) {
        return "null_pointer";
    }
    if ((bad < heap_end && !is_open_to(bad, access)) || bad >= MEMORY_BYTES) {
        return is_filler(bad) ? "uninitialised" : "wild_address";
    }
    uint8_t poison = bad < heap_end ? *shadow_of(bad) : USABLE;
    if (poison == FREED || poison == AFTER_RETURN || poison == AFTER_SCOPE) {
        return "use_after_free";
    }
    if (bad >= (uintptr_t)&__heap_base) {
        return heap_overrun(bad, access);
    }
    return "own_array_overrun";
}

void *accessible(address start, uint64_t size, enum access access)
{
    before_work_on(size);
    for (uint64_t done = 0; done < size;) {
        address next = start + done;
        if (!is_usable(next, access)) {
            stop(finding_at(next, access), "");
        }
        done += *shadow_of(next) == USABLE ? GRANULE - next % GRANULE : 1;
    }
    return (void *)(uintptr_t)start;
}

char *accessible_text(address start, uint64_t most)
{
    for (uint64_t i = 0; i < most; i++) {
        if (*(char *)accessible(start + i, 1, READING) == '\0') {
            break;
        }
    }
    return (char *)(uintptr_t)start;
}

__attribute__((noinline)) static void check_slowly(address start, unsigned size,
                                                   enum access access)
{
    accessible(start, size, access);
    if (start % size != 0) {
        stop("undefined_behaviour", "misaligned address");
    }
}

/* The compiler calls these only for a type that should be aligned. */
#define CHECK(name, size, access)                                              \
    void name(address start)                                                   \
    {                                                                          \
        if (!is_open_to(start, access) || *shadow_of(start) != USABLE ||       \
            start % (size) != 0) {                                             \
            check_slowly(start, size, access);                                 \
        }                                                                      \
    }
CHECK(__asan_load1, 1, READING)
CHECK(__asan_load2, 2, READING)
CHECK(__asan_load4, 4, READING)
CHECK(__asan_load8, 8, READING)
CHECK(__asan_store1, 1, WRITING)
CHECK(__asan_store2, 2, WRITING)
CHECK(__asan_store4, 4, WRITING)
CHECK(__asan_store8, 8, WRITING)

void __asan_load16(address start)
{
    accessible(start, 16, READING);
}

void __asan_store16(address start)
{
    accessible(start, 16, WRITING);
}

void __asan_loadN(address start, uint64_t size)
{
    accessible(start, size, READING);
}

void __asan_storeN(address start, uint64_t size)
{
    accessible(start, size, WRITING);
}

void __asan_register_globals(const struct global *globals, size_t count)
{
    for (const struct global *one = globals; one < globals + count; one++) {
        shadow_poison(one->start, one->size_with_margin, BESIDE_VARIABLE);
        shadow_allow(one->start, one->size);
    }
}
