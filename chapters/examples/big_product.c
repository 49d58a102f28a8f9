/* ผลคูณที่ใหญ่เกิน size_t และจังหวะที่ต้องแปลงเป็น double
 * A product too large for size_t, and when to convert to double. */
#include <stdio.h>

int main(void)
{
    size_t side = 3000000;
    double converted_late = (double)(side * side * side);
    double converted_first = (double)side * (double)side * (double)side;
    printf("%.3e\n%.3e\n", converted_late, converted_first);
    return 0;
}
