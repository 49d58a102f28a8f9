// wrong: It reads labels from the unsorted array, and also ignores ties.
// told: unsorted_labels
#include "metrics.h"
#include "support/ranking.h"
#include <stdlib.h>

double average_precision(const int *truth, const double *score, size_t n)
{
    struct sample *sorted = rank_by_score(truth, score, n);
    int hits = 0;
    double sum = 0;
    for (int i = 0; i < n; i++) {
        if (truth[i] == 1) {
            hits++;
            sum += (double)hits / (i + 1);
        }
    }
    free(sorted);
    if (hits == 0) return 0;
    return sum / hits;
}
