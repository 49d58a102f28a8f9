// wrong: It treats scores within 1e-12 as tied.
// told: compared_roughly
#include "metrics.h"
#include <math.h>
#include "support/ranking.h"

#include <stdlib.h>

double average_precision(const int *truth, const double *score, size_t n)
{
    struct sample *ranked = rank_by_score(truth, score, n);
    struct confusion c = {.fn = count_positives(truth, n)};
    double previous_recall = 0.0;
    double area = 0.0;

    for (size_t i = 0; i < n; i++) {
        if (ranked[i].truth == 1) {
            c.tp++;
            c.fn--;
        } else {
            c.fp++;
        }
        if (i + 1 == n || fabs(ranked[i + 1].score - ranked[i].score) > 1e-12) {
            area += precision(c) * (recall(c) - previous_recall);
            previous_recall = recall(c);
        }
    }
    free(ranked);
    return area;
}
