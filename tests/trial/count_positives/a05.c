#include "metrics.h"

size_t count_positives(const int *labels, size_t n)
{
    size_t num = 0;
    for (size_t i = 0; i < n; i++) {
        if (labels[i] == 1) {
            num = num + 1;
        }
        return num;
    }
    return 0;
}
