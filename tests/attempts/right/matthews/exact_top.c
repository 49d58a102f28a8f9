// right: It has an exact __int128 numerator and divides by four square roots in turn.
#include "metrics.h"
#include <math.h>

double matthews(struct confusion c)
{
    size_t sums[] = {c.tp + c.fp, c.tp + c.fn, c.tn + c.fp, c.tn + c.fn};
    long double r = (__int128)c.tp * c.tn - (__int128)c.fp * c.fn;
    for (int i = 0; i < 4; i++) {
        if (!sums[i]) return 0;
        r /= sqrtl(sums[i]);
    }
    return (double)r;
}
