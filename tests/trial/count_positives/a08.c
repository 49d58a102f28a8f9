#include "metrics.h"

size_t count_positives(const int *labels, size_t n)
{
    size_t positives = 0;
    for (size_t i = 0; i < n; i++) {
        int value = labels[i];
        if (value >= 0) {
            positives++;
        }
    }
    return positives;
}
