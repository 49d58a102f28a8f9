/* A malloc that keeps the shadow. Each block has a margin on both sides, and a
 * freed one waits a while before it is used again. */
#include "runner.h"
#include "runtime.h"

#include <stdlib.h>
#include <string.h>

enum {
    PAGE_BYTES = 64 * 1024,
    GROWTH_PAGES = 16,
    MARGIN = 64,
    SMALLEST_ORDER = 8,
    ORDER_COUNT = 32,
    MAX_WAITING_BYTES = 2 * MEBIBYTE,
    MAX_FILLED_BYTES = MEBIBYTE
};

/* It lies in the margin before the block. A chunk has 2^order bytes. */
struct chunk {
    struct chunk *next;
    size_t size;
    uint32_t place;
    uint8_t order;
    bool in_use, is_learners, is_tracked;
};

uintptr_t heap_end = (uintptr_t)&__heap_base;

static struct chunk *reusable[ORDER_COUNT];
static struct chunk *oldest_waiting, *newest_waiting;
static size_t waiting_bytes, in_use, limit = MEMORY_BYTES;
static bool tracking;

static size_t span(const struct chunk *chunk)
{
    return (size_t)1 << chunk->order;
}

static uintptr_t block_of(const struct chunk *chunk)
{
    return (uintptr_t)chunk + MARGIN;
}

static struct chunk *first_chunk(void)
{
    return (struct chunk *)&__heap_base;
}

static struct chunk *after(const struct chunk *chunk)
{
    return (struct chunk *)((uintptr_t)chunk + span(chunk));
}

static struct chunk *new_chunk(unsigned order)
{
    struct chunk *chunk = (struct chunk *)heap_end;
    size_t size = (size_t)1 << order;
    size_t pages = (heap_end + size) / PAGE_BYTES + 1;
    size_t present = __builtin_wasm_memory_size(0);
    if (pages > present && __builtin_wasm_memory_grow(
                               0, pages - present + GROWTH_PAGES) == SIZE_MAX) {
        stop("out_of_memory", "");
    }
    shadow_poison(heap_end, size, BESIDE_BLOCK);
    heap_end += size;
    chunk->order = order;
    return chunk;
}

address __checked_malloc(uint64_t size)
{
    if (size > limit - in_use) {
        stop("out_of_memory", "");
    }
    before_work_on(size);
    unsigned order = SMALLEST_ORDER;
    while (((size_t)1 << order) < MARGIN + size + MARGIN) {
        order++;
    }
    struct chunk *chunk = reusable[order];
    if (chunk != NULL) {
        reusable[order] = chunk->next;
        shadow_poison(block_of(chunk), chunk->size, BESIDE_BLOCK);
    } else {
        chunk = new_chunk(order);
    }
    *chunk = (struct chunk){.size = size,
                            .place = current_place(),
                            .order = order,
                            .in_use = true,
                            .is_learners = learner_is_running,
                            .is_tracked = tracking};
    /* Linux's sanitizer gives a byte for none, which counts if it leaks. */
    in_use += size > 0 ? size : 1;
    shadow_allow(block_of(chunk), size);
    memset((void *)block_of(chunk), RUBBISH_BYTE,
           size < MAX_FILLED_BYTES ? size : MAX_FILLED_BYTES);
    return block_of(chunk);
}

static struct chunk *chunk_in_use(address block)
{
    struct chunk *chunk = (struct chunk *)(uintptr_t)(block - MARGIN);
    bool follows_margin =
        block >= block_of(first_chunk()) && block < heap_end &&
        (block - block_of(first_chunk())) % (1 << SMALLEST_ORDER) == 0 &&
        *(uint8_t *)((uintptr_t)chunk / GRANULE) == BESIDE_BLOCK;
    if (!follows_margin || !chunk->in_use) {
        stop("bad_free", "");
    }
    return chunk;
}

static void keep_waiting(struct chunk *chunk)
{
    chunk->next = NULL;
    if (oldest_waiting == NULL) {
        oldest_waiting = chunk;
    } else {
        newest_waiting->next = chunk;
    }
    newest_waiting = chunk;
    waiting_bytes += span(chunk);
    while (waiting_bytes > MAX_WAITING_BYTES && oldest_waiting != chunk) {
        struct chunk *oldest = oldest_waiting;
        oldest_waiting = oldest->next;
        waiting_bytes -= span(oldest);
        oldest->next = reusable[oldest->order];
        reusable[oldest->order] = oldest;
    }
}

void __checked_free(address block)
{
    if (block != 0) {
        struct chunk *chunk = chunk_in_use(block);
        chunk->in_use = false;
        in_use -= chunk->size > 0 ? chunk->size : 1;
        shadow_poison(block, chunk->size, FREED);
        keep_waiting(chunk);
    }
}

address __checked_calloc(uint64_t count, uint64_t size)
{
    if (size != 0 && count > MEMORY_BYTES / size) {
        stop("out_of_memory", "");
    }
    address block = __checked_malloc(count * size);
    memset((void *)(uintptr_t)block, 0, count * size);
    return block;
}

address __checked_realloc(address old, uint64_t size)
{
    if (old == 0) {
        return __checked_malloc(size);
    }
    size_t kept = chunk_in_use(old)->size;
    address block = size > 0 ? __checked_malloc(size) : 0;
    memcpy((void *)(uintptr_t)block, (void *)(uintptr_t)old,
           kept < size ? kept : size);
    __checked_free(old);
    return block;
}

address __checked_reallocarray(address old, uint64_t count, uint64_t size)
{
    if (size != 0 && count > MEMORY_BYTES / size) {
        stop("out_of_memory", "");
    }
    return __checked_realloc(old, count * size);
}

/* Nothing in WebAssembly needs more alignment than every block has. */
address __checked_aligned_alloc(uint64_t alignment, uint64_t size)
{
    return __checked_malloc(size);
}

int __checked_posix_memalign(address result, uint64_t alignment, uint64_t size)
{
    *(address *)accessible(result, sizeof result, WRITING) =
        __checked_malloc(size);
    return 0;
}

/* The C library allocates here too, under both of its names. */
#define ALSO_INTERNAL(name)                                                    \
    __typeof__(name) __libc_##name __attribute__((alias(#name)))

void *malloc(size_t size)
{
    return (void *)(uintptr_t)__checked_malloc(size);
}
ALSO_INTERNAL(malloc);

void *calloc(size_t count, size_t size)
{
    return (void *)(uintptr_t)__checked_calloc(count, size);
}
ALSO_INTERNAL(calloc);

void *realloc(void *block, size_t size)
{
    return (void *)(uintptr_t)__checked_realloc((uintptr_t)block, size);
}

void free(void *block)
{
    __checked_free((uintptr_t)block);
}
ALSO_INTERNAL(free);

const char *heap_overrun(address bad, enum access access)
{
    const struct chunk *nearest = first_chunk();
    while ((uintptr_t)after(nearest) <= bad &&
           (uintptr_t)after(nearest) < heap_end) {
        nearest = after(nearest);
    }
    if (nearest->is_learners) {
        return "own_block_overrun";
    }
    if (bad < block_of(nearest)) {
        return "before_array";
    }
    return access == WRITING ? "write_past_end" : "read_past_end";
}

void heap_limit(size_t most)
{
    limit = in_use + most;
}

size_t heap_in_use(void)
{
    return in_use;
}

void heap_begin_tracking(void)
{
    tracking = true;
}

void heap_report_tracked(void)
{
    tracking = false;
    for (const struct chunk *chunk = first_chunk(); (uintptr_t)chunk < heap_end;
         chunk = after(chunk)) {
        if (chunk->in_use && chunk->is_tracked) {
            report_place("leak", chunk->place, "");
            return;
        }
    }
}
