// wrong: It returns a percentage instead of a share, and also divides by zero with no samples.
// told: percentage
#include "metrics.h"

double accuracy(const int *truth, const int *predicted, size_t n) {
    double right = 0;
    for (int i = 0; i < n; i++) {
        if (predicted[i] == truth[i]) {
            right += 1;
        }
    }
    double percent = right / n * 100;
    return percent;
}
