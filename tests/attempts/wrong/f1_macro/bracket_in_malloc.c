// wrong: A misplaced 2 gives room for only about n labels, which overflows when there are more classes than samples.
// told: own_block_overrun
#include "metrics.h"
#include <stdlib.h>

double f1_macro(const int *truth, const int *predicted, size_t n)
{
    if (n == 0) return 0;
    int *l = malloc(n * sizeof(int) + 2);
    size_t k = distinct_labels(truth, predicted, n, l);
    double sum = 0;
    for (size_t i = 0; i < k; i++) sum += f1_score(one_vs_rest(truth, predicted, n, l[i]));
    free(l);
    return sum / k;
}
