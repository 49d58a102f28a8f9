#include "metrics.h"

double accuracy(const int *truth, const int *predicted, size_t n)
{
    double acc = 0.0;
    int same = 0;
    for (size_t i = 0; i < n; i++) {
        same += truth[i] == predicted[i];
    }
    if (n > 0) {
        acc = (double)same / n * 100;
    }
    return acc;
}
