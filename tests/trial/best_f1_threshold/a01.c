#include "metrics.h"
#include "support/ranking.h"

#include <stdlib.h>

double best_f1_threshold(const int *truth, const double *score, size_t n)
{
    struct sample *s = rank_by_score(truth, score, n);
    struct confusion c = {0};
    c.fn = count_positives(truth, n);
    double best = -1, where = s[0].score;
    for(size_t i = 0; i < n; i++){
        if(s[i].truth){
            c.tp++;
            c.fn--;
        } else {
            c.fp++;
        }
        double f = f1_score(c);
        if(f > best){
            best = f;
            where = s[i].score;
        }
    }
    free(s);
    return where;
}
