/* ส่งอาร์เรย์ให้ฟังก์ชันด้วยพอยน์เตอร์กับความยาว
 * Passes an array to a function as a pointer and a length. */
#include <stdio.h>

static int total_rain(const int *millimetres, size_t n)
{
    int total = 0;
    for (size_t i = 0; i < n; i++) {
        total += millimetres[i];
    }
    return total;
}

int main(void)
{
    const int week[] = {12, 0, 5, 0, 0, 30, 3};
    size_t days = sizeof week / sizeof week[0];
    printf("%zu days: %d mm\n", days, total_rain(week, days));
    printf("first 3 days: %d mm\n", total_rain(week, 3));
    return 0;
}
