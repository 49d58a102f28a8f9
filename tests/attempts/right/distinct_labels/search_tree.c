// right: It builds an unbalanced search tree with recursion and one malloc per label.
#include "metrics.h"
#include <stdlib.h>

struct node { int v; struct node *l, *r; };

static struct node *insert(struct node *t, int v)
{
    if (!t) {
        if (!(t = calloc(1, sizeof *t))) abort();
        t->v = v;
    } else if (v < t->v) t->l = insert(t->l, v);
    else if (v > t->v) t->r = insert(t->r, v);
    return t;
}

static size_t drain(struct node *t, int *out, size_t k)
{
    if (!t) return k;
    k = drain(t->l, out, k);
    out[k++] = t->v;
    k = drain(t->r, out, k);
    free(t);
    return k;
}

size_t distinct_labels(const int *truth, const int *predicted, size_t n,
                       int *out)
{
    struct node *root = NULL;
    for (size_t i = 0; i < n; i++) root = insert(insert(root, truth[i]), predicted[i]);
    return drain(root, out, 0);
}
