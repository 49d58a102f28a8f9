// wrong: It treats scores within 1e-12 as tied.
// told: compared_roughly
#include "metrics.h"
#include <math.h>
#include "support/ranking.h"

#include <stdlib.h>

double best_f1_threshold(const int *truth, const double *score, size_t n)
{
    struct sample *ranked = rank_by_score(truth, score, n);
    size_t positives = count_positives(truth, n);
    double best_threshold = ranked[0].score;
    double best_f1 = 0.0;

    size_t tp = 0;
    for (size_t i = 0; i < n; i++) {
        tp += ranked[i].truth == 1;
        if (i + 1 < n && fabs(ranked[i + 1].score - ranked[i].score) < 1e-12) {
            continue;
        }
        struct confusion c = {.tp = tp, .fp = i + 1 - tp, .fn = positives - tp};
        double f1 = f1_score(c);
        if (f1 > best_f1) {
            best_f1 = f1;
            best_threshold = ranked[i].score;
        }
    }
    free(ranked);
    return best_threshold;
}
