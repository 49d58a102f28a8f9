#include "metrics.h"

double accuracy(const int *truth, const int *predicted, size_t n) {
    if (n == 0) return 0.0;
    size_t hits = 0;
    for (size_t j = 0; j < n; j++) {
        if (predicted[j] == truth[j]) hits++;
    }
    double result = (double)hits / (double)n * 100;
    return result;
}
