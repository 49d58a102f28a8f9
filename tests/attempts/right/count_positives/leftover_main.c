// right: A leftover main with scanf is still in the file.
#include "metrics.h"
#include <stdio.h>

size_t count_positives(const int *labels, size_t n)
{
    size_t k = 0;
    while (n--) k += *labels++;
    return k;
}

int main(void)
{
    int a[100];
    size_t n = 0;
    printf("labels: ");
    while (n < 100 && scanf("%d", &a[n]) == 1) n++;
    printf("%zu\n", count_positives(a, n));
    return 0;
}
