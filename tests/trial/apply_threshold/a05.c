#include "metrics.h"

void apply_threshold(const double *score, size_t n, double threshold,
                     int *predicted)
{
    for(size_t i = 0; i <= n - 1; i++){
        predicted[i] = 0;
        if(score[i] >= threshold){
            predicted[i] = 1;
        }
    }
}
