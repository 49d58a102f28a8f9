#include "metrics.h"

size_t count_positives(const int *labels, size_t n) {
    int len = sizeof(labels) / sizeof(labels[0]);
    int ans = 0;
    for (int i = 0; i < len; i++) {
        if (labels[i] == 1) {
            ans += 1;
        }
    }
    return ans;
}
