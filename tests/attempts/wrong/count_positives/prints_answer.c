// wrong: It prints the count and returns 0 as main would.
// told: constant_answer
#include "metrics.h"
#include <stdio.h>

size_t count_positives(const int *labels, size_t n)
{
    int total = 0;
    for (int i = 0; i < n; i++)
        if (labels[i] == 1) total++;
    printf("%d\n", total);
    return 0;
}
