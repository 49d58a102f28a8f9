#include "metrics.h"

struct confusion one_vs_rest(const int *truth, const int *predicted, size_t n,
                             int label)
{
    struct confusion r = {0, 0, 0, 0};
    for (size_t i = 0; i < n; i++)
    {
        int real = truth[i] == label;
        int said = predicted[i] == label;
        r.tp += real && said;
        r.fp += !real && said;
        r.fn += real && !said;
        r.tn += !real && !said;
    }
}
