// right: It pops indices from its own heap in a variable-length array.
#include "metrics.h"

static void sift(size_t *h, size_t i, size_t n, const double *s)
{
    for (size_t c; (c = 2 * i + 1) < n; i = c) {
        if (c + 1 < n && s[h[c + 1]] > s[h[c]]) c++;
        if (s[h[i]] >= s[h[c]]) return;
        size_t t = h[i]; h[i] = h[c]; h[c] = t;
    }
}

double best_f1_threshold(const int *truth, const double *score, size_t n)
{
    size_t h[n], left = n, tp = 0, all = count_positives(truth, n);
    for (size_t i = 0; i < n; i++) h[i] = i;
    for (size_t i = n / 2; i--;) sift(h, i, n, score);
    double best = -1, at = 0;
    while (left) {
        double here = score[h[0]];
        while (left && score[h[0]] == here) {
            tp += truth[h[0]];
            h[0] = h[--left];
            sift(h, 0, left, score);
        }
        double f = 2.0 * tp / (all + n - left);
        if (f > best) { best = f; at = here; }
    }
    return at;
}
