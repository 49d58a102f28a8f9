#include "metrics.h"

struct confusion one_vs_rest(const int *truth, const int *predicted, size_t n,
                             int label) {
    struct confusion cm = {0};
    for (size_t k = 0; k < n; k++) {
        int is = truth[k] == label;
        int said = predicted[k] == label;
        if (is && said) {
            cm.tp++;
        } else if (said) {
            cm.fp++;
        } else if (is) {
            cm.fn++;
        } else {
            cm.tn++;
        }
    return cm;
}
