// wrong: It takes positive to mean greater than zero and ignores the parameter.
// told: above_zero
#include "metrics.h"

void binarize(const int *labels, size_t n, int positive, int *out)
{
    for(int i=0;i<n;i++){
        if(labels[i]>0) out[i]=1;
        else out[i]=0;
    }
}
