/* The functions that take or give a long, which has 64 bits for the learner. */
#include "runtime.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

#define AS_LONG_LONG(name, wide, parameter)                                    \
    long long __checked_##name(parameter value)                                \
    {                                                                          \
        return wide(value);                                                    \
    }
AS_LONG_LONG(labs, llabs, long long)
AS_LONG_LONG(atol, atoll, const char *)
AS_LONG_LONG(lround, llround, double)
AS_LONG_LONG(lroundf, llroundf, float)
AS_LONG_LONG(lrint, llrint, double)
AS_LONG_LONG(lrintf, llrintf, float)

lldiv_t __checked_ldiv(long long dividend, long long divisor)
{
    return lldiv(dividend, divisor);
}

int64_t __checked_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * CLOCKS_PER_SEC + now.tv_nsec;
}
