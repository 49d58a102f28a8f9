/* เทียบการหารจำนวนเต็มกับการหารจำนวนจริง
 * Compares integer division with real division. */
#include <stdio.h>

int main(void)
{
    size_t cakes = 3;
    size_t people = 4;

    size_t whole = cakes / people;
    double too_late = (double)whole;
    double share = (double)cakes / (double)people;

    printf("whole    = %zu\n", whole);
    printf("too_late = %.2f\n", too_late);
    printf("share    = %.2f\n", share);
    return 0;
}
