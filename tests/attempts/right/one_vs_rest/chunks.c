// right: It binarizes in chunks of 256 through fixed local arrays.
#include "metrics.h"

struct confusion one_vs_rest(const int *truth, const int *predicted, size_t n,
                             int label)
{
    struct confusion all = {0};
    int t[256], p[256];
    for (size_t i = 0; i < n; i += 256) {
        size_t m = n - i < 256 ? n - i : 256;
        binarize(truth + i, m, label, t);
        binarize(predicted + i, m, label, p);
        struct confusion c = count_outcomes(t, p, m);
        all.tp += c.tp; all.fp += c.fp; all.fn += c.fn; all.tn += c.tn;
    }
    return all;
}
