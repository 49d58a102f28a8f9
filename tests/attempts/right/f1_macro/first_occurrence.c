// right: It uses no memory and scores each class at its first occurrence.
#include "metrics.h"

double f1_macro(const int *truth, const int *predicted, size_t n)
{
    double sum = 0;
    size_t k = 0;
    for (size_t i = 0; i < 2 * n; i++) {
        int v = i < n ? truth[i] : predicted[i - n];
        size_t j = 0;
        while ((j < n ? truth[j] : predicted[j - n]) != v) j++;
        if (j == i) { sum += f1_score(one_vs_rest(truth, predicted, n, v)); k++; }
    }
    return k ? sum / k : 0;
}
