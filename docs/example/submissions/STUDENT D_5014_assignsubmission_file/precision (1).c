#include "metrics.h"

double precision(struct confusion c)
{
    if (c.tp + c.fp == 0) {
        return 0;
    }
    return c.tp / (double)(c.tp + c.fp);
}
