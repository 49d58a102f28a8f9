/* One minus the error rate, added up a share at a time. */
#include "metrics.h"

double accuracy(const int *truth, const int *predicted, size_t n)
{
    double errors = 0.0;
    for (size_t i = 0; i < n; i++) {
        errors += (truth[i] != predicted[i]) / (double)n;
    }
    return n > 0 ? 1.0 - errors : 0.0;
}
