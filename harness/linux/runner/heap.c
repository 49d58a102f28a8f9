/* Follows the heap through ASan's hooks: its size, and who leaked. */
#include "runner.h"

#include <sanitizer/asan_interface.h>
#include <stdio.h>

/* gcc ships no <sanitizer/allocator_interface.h>. */
size_t __sanitizer_get_allocated_size(const volatile void *block);
int __sanitizer_get_ownership(const volatile void *block);

enum {
    MAX_TRACKED = 64
};

static size_t limit = SIZE_MAX;
static long in_use;
static bool tracking;
static const volatile void *tracked[MAX_TRACKED];

static void replace_tracked(const volatile void *old, const volatile void *new)
{
    for (size_t i = 0; tracking && i < MAX_TRACKED; i++) {
        if (tracked[i] == old) {
            tracked[i] = new;
            return;
        }
    }
}

void __sanitizer_malloc_hook(const volatile void *block, size_t size)
{
    in_use += (long)size;
    if (heap_in_use() > limit) {
        guards_stop("memory");
    }
    replace_tracked(NULL, block);
}

void __sanitizer_free_hook(const volatile void *block)
{
    /* ASan itself reports a block that is not ours to free. */
    if (__sanitizer_get_ownership(block)) {
        in_use -= (long)__sanitizer_get_allocated_size(block);
        replace_tracked(block, NULL);
    }
}

void heap_limit(size_t most)
{
    limit = most;
}

size_t heap_in_use(void)
{
    return in_use > 0 ? in_use : 0;
}

void heap_begin_tracking(void)
{
    tracking = true;
}

void heap_report_tracked(void)
{
    tracking = false;
    for (size_t i = 0; i < MAX_TRACKED; i++) {
        if (tracked[i] != NULL) {
            dprintf(REPORT_FD, "workbook leak:\n");
            __asan_describe_address((void *)tracked[i]);
            dprintf(REPORT_FD, "workbook leak ends\n");
            return;
        }
    }
}
