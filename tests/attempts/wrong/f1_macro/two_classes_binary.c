// wrong: With exactly two classes it returns the F1 of the higher class only.
// told: nothing
#include "metrics.h"
#include <stdlib.h>

double f1_macro(const int *truth, const int *predicted, size_t n)
{
    if (n == 0) return 0;
    int l[2 * n];
    size_t k = distinct_labels(truth, predicted, n, l);
    if (k == 2) return f1_score(one_vs_rest(truth, predicted, n, l[1])); // normal F1
    double sum = 0;
    for (size_t i = 0; i < k; i++) sum += f1_score(one_vs_rest(truth, predicted, n, l[i]));
    return sum / k;
}
