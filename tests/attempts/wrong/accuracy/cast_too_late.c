// wrong: It casts to double after the integer division has already happened.
// told: truncated
#include "metrics.h"

double accuracy(const int *truth, const int *predicted, size_t n)
{
    if (n == 0) return 0;
    int correct = 0;
    for (size_t i = 0; i < n; i++)
        if (truth[i] == predicted[i]) correct++;
    return (double)(correct / n);
}
