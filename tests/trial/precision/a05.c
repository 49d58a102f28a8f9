#include "metrics.h"

double precision(struct confusion c) {
    if (tp + fp == 0) {
        return 0;
    }
    return (double)tp / (tp + fp);
}
