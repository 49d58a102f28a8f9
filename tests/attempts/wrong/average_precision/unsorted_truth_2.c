// wrong: It walks the sorted scores but reads labels from the unsorted truth.
// told: unsorted_labels
#include "metrics.h"
#include "support/ranking.h"
#include <stdlib.h>

double average_precision(const int *truth, const double *score, size_t n)
{
    size_t all = count_positives(truth, n);
    if (all == 0) return 0;
    struct sample *s = rank_by_score(truth, score, n);
    double tp = 0, before = 0, ap = 0;
    for (size_t i = 0; i < n; i++) {
        tp += truth[i];
        if (i + 1 == n || s[i + 1].score != s[i].score) {
            ap += tp / (i + 1) * (tp - before) / all;
            before = tp;
        }
    }
    free(s);
    return ap;
}
