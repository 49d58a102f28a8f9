// wrong: It measures errors by the distance between labels, which only works for 0 and 1.
// told: distance_between_labels
#include "metrics.h"
#include <math.h>

double accuracy(const int *truth, const int *predicted, size_t n)
{
    if (n == 0) return 0;
    double err = 0;
    for (size_t i = 0; i < n; i++)
        err += fabs((double)truth[i] - predicted[i]);
    return 1 - err / n;
}
