// wrong: It divides by the number of classes rather than of samples, and also makes room for only n labels.
// told: own_block_overrun
#include "metrics.h"
#include <stdlib.h>

double f1_weighted(const int *truth, const int *predicted, size_t n)
{
    if (n == 0) return 0;
    int *groups = malloc(n * sizeof(int));
    int num = distinct_labels(truth, predicted, n, groups);
    double sum = 0;
    for (int g = 0; g < num; g++) {
        int weight = 0;
        for (int i = 0; i < n; i++) if (truth[i] == groups[g]) weight++;
        sum += weight * f1_score(one_vs_rest(truth, predicted, n, groups[g]));
    }
    free(groups);
    return sum / num;
}
