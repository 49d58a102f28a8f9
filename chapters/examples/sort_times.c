/* เรียงเวลาของนักวิ่งจากน้อยไปมากด้วย qsort
 * Puts runners' times in rising order with qsort. */
#include <stdio.h>
#include <stdlib.h>

static int compare_times(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    if (a < b) {
        return -1;
    }
    if (a > b) {
        return 1;
    }
    return 0;
}

int main(void)
{
    double seconds[] = {12.4, 11.9, 13.1, 11.9, 12.0};
    size_t n = sizeof seconds / sizeof *seconds;

    qsort(seconds, n, sizeof *seconds, compare_times);
    for (size_t i = 0; i < n; i++) {
        printf("%.1f\n", seconds[i]);
    }
    return 0;
}
