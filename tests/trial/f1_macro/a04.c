#include "metrics.h"

#include <math.h>
#include <stdlib.h>

double f1_macro(const int *truth, const int *predicted, size_t n)
{
    if (n == 0) {
        return 0;
    }
    int *buf = (int *)malloc(2 * n * sizeof(int));
    int count = distinct_labels(truth, predicted, n, buf);
    double avg = 0;
    for (int i = 0; i < count; i++) {
        avg += f1_score(one_vs_rest(truth, predicted, n, buf[i])) / count;
    }
    return avg;
}
