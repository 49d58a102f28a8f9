// right: It makes no list of labels but handles each class where it first appears in truth.
#include "metrics.h"

double f1_weighted(const int *truth, const int *predicted, size_t n)
{
    double sum = 0;
    for (size_t i = 0; i < n; i++) {
        size_t j = 0;
        while (truth[j] != truth[i]) j++;
        if (j < i) continue;
        struct confusion c = one_vs_rest(truth, predicted, n, truth[i]);
        sum += (double)(c.tp + c.fn) / n * f1_score(c);
    }
    return sum;
}
