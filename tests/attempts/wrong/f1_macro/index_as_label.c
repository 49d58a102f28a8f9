// wrong: It passes the position in the list as the label.
// told: index_as_label
#include "metrics.h"
#include <stdlib.h>

double f1_macro(const int *truth, const int *predicted, size_t n)
{
    if (n == 0) return 0;
    int *labels = malloc(2 * n * sizeof(int));
    int k = distinct_labels(truth, predicted, n, labels);
    double sum = 0;
    for (int i = 0; i < k; i++)
        sum += f1_score(one_vs_rest(truth, predicted, n, i));
    free(labels);
    return sum / k;
}
