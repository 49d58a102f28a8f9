/* เดินลงไปหาก้นของ (t - 3)^2 ด้วยอัตราสามค่า
 * Walks down to the bottom of (t - 3)^2 at three rates. */
#include <stdio.h>

static double slope_at(double t)
{
    return 2.0 * (t - 3.0);
}

static void walk(double rate)
{
    double t = 0.0;
    printf("rate %.2f:", rate);
    for (int step = 0; step < 6; step++) {
        t -= rate * slope_at(t);
        printf(" %6.2f", t);
    }
    printf("\n");
}

int main(void)
{
    walk(0.01);
    walk(0.4);
    walk(1.1);
    return 0;
}
