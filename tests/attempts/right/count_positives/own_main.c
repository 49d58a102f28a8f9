// right: It counts the zeros instead, and a test main is left in the file.
#include "metrics.h"
#include <stdio.h>

size_t count_positives(const int *labels, size_t n)
{
    size_t left = n;
    for (size_t i = 0; i < n; i++)
        if (!labels[i]) left--;
    return left;
}

int main(void)
{
    int a[] = {1, 0, 1, 1};
    printf("%zu\n", count_positives(a, 4));
    return 0;
}
