// right: It binarizes 64 samples at a time into small arrays.
#include "metrics.h"

struct confusion one_vs_rest(const int *truth, const int *predicted, size_t n,
                             int label)
{
    struct confusion all = {0};
    int t[64], p[64];
    for (size_t at = 0; at < n; at += 64) {
        size_t m = n - at < 64 ? n - at : 64;
        binarize(truth + at, m, label, t);
        binarize(predicted + at, m, label, p);
        struct confusion c = count_outcomes(t, p, m);
        all.tp += c.tp; all.fp += c.fp; all.fn += c.fn; all.tn += c.tn;
    }
    return all;
}
