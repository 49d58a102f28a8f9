// right: It sorts twice with ties broken each way and averages the two pair counts.
#include "metrics.h"
#include <stdlib.h>

struct item { double s; int t; };
static int tie;

static int compare(const void *a, const void *b)
{
    const struct item *p = a, *q = b;
    if (p->s != q->s) return p->s < q->s ? -1 : 1;
    return tie * (p->t - q->t);
}

double roc_auc(const int *truth, const double *score, size_t n)
{
    struct item v[n];
    unsigned long long wins = 0, pos = count_positives(truth, n);
    for (size_t i = 0; i < n; i++) v[i] = (struct item){score[i], truth[i]};
    for (tie = -1; tie <= 1; tie += 2) {
        qsort(v, n, sizeof *v, compare);
        for (size_t i = 0, neg = 0; i < n; i++)
            if (v[i].t) wins += neg; else neg++;
    }
    return wins / (2.0 * pos * (n - pos));
}
