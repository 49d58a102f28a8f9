// right: It prints every sample on stdout and stderr, including words like FAIL and error.
#include "metrics.h"
#include <stdio.h>

double accuracy(const int *truth, const int *predicted, size_t n)
{
    size_t ok = 0;
    for (size_t i = 0; i < n; i++) {
        printf("%s %zu: %d vs %d\n", truth[i] == predicted[i] ? "PASS" : "FAIL", i, truth[i], predicted[i]);
        if (truth[i] == predicted[i]) ok++;
        else fprintf(stderr, "error: sample %zu\n", i);
    }
    printf("done, no newline");
    return n ? (double)ok / n : 0;
}
