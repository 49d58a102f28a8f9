#include "metrics.h"

double accuracy(const int *truth, const int *predicted, size_t n)
{
    double good = 0, bad = 0;
    for(size_t i = 0; i < n; i++){
        if(truth[i] != predicted[i]){
            bad++;
        } else {
            good++;
        }
    }
    if(n == 0){
        return 0;
    }
    return good / bad;
}
