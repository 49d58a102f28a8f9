// wrong: It copies the labels to floats, so huge neighbouring labels compare equal.
// told: nothing
#include "metrics.h"

double accuracy(const int *truth, const int *predicted, size_t n)
{
    double ok = 0;
    for (size_t i = 0; i < n; i++) {
        float t = truth[i], p = predicted[i];
        if (t == p) ok += 1;
    }
    return n ? ok / n : 0;
}
