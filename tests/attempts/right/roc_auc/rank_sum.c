// right: It merge-sorts indexes by itself and uses the sum of the ranks.
#include "metrics.h"
#include <stdlib.h>

static void sort(size_t *a, size_t *tmp, size_t n, const double *key)
{
    if (n < 2) return;
    size_t h = n / 2, i = 0, j = h;
    sort(a, tmp, h, key);
    sort(a + h, tmp, n - h, key);
    for (size_t k = 0; k < n; k++)
        tmp[k] = (j == n || (i < h && key[a[i]] <= key[a[j]])) ? a[i++] : a[j++];
    for (size_t k = 0; k < n; k++) a[k] = tmp[k];
}

double roc_auc(const int *truth, const double *score, size_t n)
{
    size_t *id = malloc(2 * n * sizeof *id);
    for (size_t i = 0; i < n; i++) id[i] = i;
    sort(id, id + n, n, score);
    double R = 0, P = count_positives(truth, n);
    for (size_t i = 0, j; i < n; i = j) {
        size_t here = 0;
        for (j = i; j < n && score[id[j]] == score[id[i]]; j++) here += truth[id[j]];
        R += here * (i + 1 + j) / 2.0;
    }
    free(id);
    return (R - P * (P + 1) / 2) / (P * (n - P));
}
