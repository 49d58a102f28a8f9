// right: It builds its own hash table like a Python dict and calls no earlier exercise.
#include "metrics.h"
#include <stdlib.h>

double f1_macro(const int *truth, const int *predicted, size_t n)
{
    if (!n) return 0;
    size_t cap = 4 * n + 1, k = 0;
    struct { int key; size_t seen, hit; } *dict = calloc(cap, sizeof *dict);
    if (!dict) exit(1);
    for (size_t i = 0; i < 2 * n; i++) {
        int v = i & 1 ? truth[i / 2] : predicted[i / 2];
        size_t h = (unsigned)v * 2654435761u % cap;
        while (dict[h].seen && dict[h].key != v) h = (h + 1) % cap;
        dict[h].key = v;
        dict[h].seen++;
        dict[h].hit += truth[i / 2] == predicted[i / 2];
    }
    double sum = 0;
    for (size_t h = 0; h < cap; h++)
        if (dict[h].seen) { sum += (double)dict[h].hit / dict[h].seen; k++; }
    free(dict);
    return sum / k;
}
