// wrong: The score is kept in an int, so scores between 0 and 1 become 0.
// told: cut_at_one
#include "metrics.h"

void predict(const double *w, double bias, const double *x, size_t n, size_t d,
             int *predicted)
{
    int i, score;
    for (i = 0; i < n; i++)
    {
        score = decision_score(w, bias, x + i * d, d);
        predicted[i] = score > 0;
    }
}
