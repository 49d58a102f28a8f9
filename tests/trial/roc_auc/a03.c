#include "metrics.h"
#include "support/ranking.h"

#include <stdlib.h>

double roc_auc(const int *truth, const double *score, size_t n)
{
    struct sample *v = rank_by_score(truth, score, n);
    double up = 0, across = 0, up0 = 0, across0 = 0;
    double squares = 0;
    for(size_t k = 0; k < n; k++){
        up += v[k].truth;
        across += 1 - v[k].truth;
        if(k + 1 < n && v[k + 1].score == v[k].score){
            continue;
        }
        squares += (across - across0) * (up + up0) * 0.5;
        up0 = up;
        across0 = across;
    }
    free(v);
    double pairs = n * (n - 1) / 2.0;
    return squares / pairs;
}
