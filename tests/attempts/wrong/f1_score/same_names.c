// wrong: Its variables have the names of the functions it calls, which does not compile.
// told: name_hides_function
#include "metrics.h"

double f1_score(struct confusion c)
{
    double precision = precision(c);
    double recall = recall(c);
    return harmonic_mean(precision, recall);
}
