/* qsort and bsearch, which call back into 64-bit code. */
#include "runtime.h"

#include <stdlib.h>
#include <string.h>

typedef int comparison(address, address);

struct sorting {
    size_t size;
    comparison *compare;
    char *merged;
};

static void merge_sort(const struct sorting *sorting, char *start, size_t count)
{
    if (count < 2) {
        return;
    }
    size_t size = sorting->size;
    char *middle = start + count / 2 * size;
    char *end = start + count * size;
    merge_sort(sorting, start, count / 2);
    merge_sort(sorting, middle, count - count / 2);

    char *left = start;
    char *right = middle;
    char *next = sorting->merged;
    for (; left < middle && right < end; next += size) {
        bool in_order =
            sorting->compare((uintptr_t)left, (uintptr_t)right) <= 0;
        char **taken = in_order ? &left : &right;
        memcpy(next, *taken, size);
        *taken += size;
    }
    memcpy(next, left, middle - left);
    memcpy(start, sorting->merged, right - start);
}

/* It merges as glibc's does, so that ties and a careless comparison end in the
 * same order as on Linux. */
void __checked_qsort(address start, uint64_t count, uint64_t size,
                     comparison *compare)
{
    if (start == 0) {
        stop("null_pointer", "");
    }
    char *items = accessible(start, count * size, WRITING);
    struct sorting sorting = {size, compare, malloc(count * size)};
    merge_sort(&sorting, items, count);
    free(sorting.merged);
}

address __checked_bsearch(address key, address start, uint64_t count,
                          uint64_t size, comparison *compare)
{
    for (uint64_t low = 0, high = count; low < high;) {
        uint64_t middle = (low + high) / 2;
        int order = compare(key, start + middle * size);
        if (order == 0) {
            return start + middle * size;
        }
        if (order < 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return 0;
}
