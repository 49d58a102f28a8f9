// wrong: It uses sizeof on the pointer like Python's len, so it always looks at two labels.
// told: nothing
#include "metrics.h"

size_t count_positives(const int *labels, size_t n)
{
    size_t len = sizeof(labels) / sizeof(labels[0]);
    size_t count = 0;
    for (size_t i = 0; i < len && i < n; i++)
        count += labels[i];
    return count;
}
