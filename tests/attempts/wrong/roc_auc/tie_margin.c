// wrong: It treats scores within 1e-12 as tied.
// told: compared_roughly
#include "metrics.h"
#include <math.h>
#include "support/ranking.h"

#include <stdlib.h>

double roc_auc(const int *truth, const double *score, size_t n)
{
    struct sample *ranked = rank_by_score(truth, score, n);
    struct confusion now = {0};
    struct confusion before = {0};
    double area = 0.0;

    for (size_t i = 0; i < n; i++) {
        if (ranked[i].truth == 1) {
            now.tp++;
        } else {
            now.fp++;
        }
        if (i + 1 == n || fabs(ranked[i + 1].score - ranked[i].score) > 1e-12) {
            double width = (double)(now.fp - before.fp);
            double height = (double)(now.tp + before.tp) / 2.0;
            area += width * height;
            before = now;
        }
    }
    free(ranked);
    return area / ((double)now.tp * (double)now.fp);
}
