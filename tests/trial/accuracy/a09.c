#include "metrics.h"

double accuracy(const int *truth, const int *predicted, size_t n) {
    int ok = 0;
    if (n == 0) {
        return 0;
    }
    for (size_t i = 0; i < n; i++) {
        if (truth == predicted) {
            ok++;
        }
    }
    return (double)(ok / n);
}
