/* หาค่าที่สูงที่สุดในบรรดาค่าที่ผ่านเงื่อนไข
 * Finds the highest of the values that meet a condition. */
#include <math.h>
#include <stdio.h>

static double mildest_frost(const double *celsius, size_t n)
{
    double mildest = -INFINITY;
    for (size_t i = 0; i < n; i++) {
        if (celsius[i] < 0.0 && celsius[i] > mildest) {
            mildest = celsius[i];
        }
    }
    return mildest;
}

int main(void)
{
    const double nights[] = {3.0, -4.5, -0.5, 1.5, -2.0};
    printf("%.1f\n", mildest_frost(nights, sizeof nights / sizeof *nights));
    return 0;
}
