// right: It uses a 400 kB local array, and the heap only when that is too small.
#include "metrics.h"
#include <stdlib.h>

double f1_weighted(const int *truth, const int *predicted, size_t n)
{
    int room[100000];
    int *l = 2 * n <= 100000 ? room : malloc(2 * n * sizeof *l);
    if (!l) abort();
    double sum = 0;
    for (size_t k = distinct_labels(truth, predicted, n, l); k--;) {
        struct confusion c = one_vs_rest(truth, predicted, n, l[k]);
        sum += f1_score(c) * ((double)(c.tp + c.fn) / n);
    }
    if (l != room) free(l);
    return sum;
}
