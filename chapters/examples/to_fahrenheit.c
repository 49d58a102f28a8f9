/* คืนผลลัพธ์หลายค่าผ่านอาร์เรย์ที่ผู้เรียกเตรียมไว้
 * Returns many results through an array that the caller provides. */
#include <stdio.h>

static void to_fahrenheit(const double *celsius, size_t n, double *out)
{
    for (size_t i = 0; i < n; i++) {
        out[i] = celsius[i] * 1.8 + 32.0;
    }
}

int main(void)
{
    const double celsius[3] = {0.0, 37.0, 100.0};
    double fahrenheit[3];
    to_fahrenheit(celsius, 3, fahrenheit);
    printf("%.1f %.1f %.1f\n", fahrenheit[0], fahrenheit[1], fahrenheit[2]);
    return 0;
}
