// wrong: It compares the addresses instead of the labels.
// told: constant_answer
#include "metrics.h"

double accuracy(const int *truth, const int *predicted, size_t n)
{
    size_t same = 0;
    for (size_t i = 0; i < n; i++) {
        if (truth + i == predicted + i)
            same++;
    }
    return n ? 1.0 * same / n : 0;
}
