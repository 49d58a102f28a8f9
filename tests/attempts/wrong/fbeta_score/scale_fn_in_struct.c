// wrong: It only scales fn by beta squared and calls f1_score, leaving the weight of tp at 2.
// told: nothing
#include "metrics.h"

double fbeta_score(struct confusion c, double beta)
{
    c.fn *= beta * beta;
    return f1_score(c);
}
