#include "metrics.h"

#include <math.h>
#include <stdlib.h>

double f1_macro(const int *truth, const int *predicted, size_t n)
{
    if (n == 0)
    {
        return 0.0;
    }
    int *classes = malloc(2 * n * sizeof(int));
    size_t count = distinct_labels(truth, predicted, n, classes);
    double sum = 0;
    for (size_t k = 0; k < count; k++)
    {
        sum += f1_score(one_vs_rest(truth, predicted, n, k));
    }
    free(classes);
    return sum / count;
}
