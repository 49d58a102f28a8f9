/* นับผู้ที่สอบผ่านเกณฑ์แต่ละค่า โดยไล่คะแนนที่เรียงแล้วเพียงรอบเดียว
 * Counts who passes at each pass mark, in one walk down the sorted marks. */
#include <stdio.h>

int main(void)
{
    const int marks[] = {90, 75, 75, 75, 60, 40, 40};
    size_t n = sizeof marks / sizeof marks[0];

    for (size_t i = 0; i < n; i++) {
        int last_of_its_kind = i + 1 == n || marks[i + 1] != marks[i];
        if (last_of_its_kind) {
            printf(">= %d: %zu\n", marks[i], i + 1);
        }
    }
    return 0;
}
