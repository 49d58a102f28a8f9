// wrong: It counts a match only when both labels are 0 or both are 1.
// told: two_labels_only
#include "metrics.h"

double accuracy(const int *truth, const int *predicted, size_t n)
{
    double ok = 0;
    if (n < 1) return 0.0;
    for (size_t k = 0; k < n; k++) {
        if (truth[k] == 1 && predicted[k] == 1) ok++;
        else if (truth[k] == 0 && predicted[k] == 0) ok++;
    }
    return ok / n;
}
