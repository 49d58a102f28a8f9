#include "metrics.h"

size_t count_positives(const int *labels, size_t n)
{
    int cnt = 0;
    for (i=0; i<n; i++) {
        if (labels[i]==1) {
            cnt++;
        }
    }
    return cnt;
}
