#include "metrics.h"
#include "support/ranking.h"

#include <stdlib.h>

double roc_auc(const int *truth, const double *score, size_t n) {
    struct sample *line = rank_by_score(truth, score, n);
    double np = count_positives(truth, n);
    double nn = n - np;
    double up = 0, right = 0;
    double last_fpr = 0;
    double auc = 0;
    for (size_t k = 0; k < n; k++) {
        up += line[k].truth;
        right += 1 - line[k].truth;
        if (k == n - 1 || line[k].score > line[k + 1].score) {
            double tpr = up / np;
            double fpr = right / nn;
            auc += (fpr - last_fpr) * tpr;
            last_fpr = fpr;
        }
    }
    free(line);
    return auc;
}
