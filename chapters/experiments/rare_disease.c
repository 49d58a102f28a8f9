/*
 * en: A rare disease, where finding nobody has the best accuracy
 * th: โรคหายาก ที่การตรวจไม่เจอใครเลยกลับได้ความแม่นยำสูงกว่า
 */
#include "common/table.h"

enum {
    PEOPLE = 1000,
    ILL = 10,
    HEALTHY = PEOPLE - ILL
};

/* The row of a test that finds some of the ill, and alarms some others. */
static void add_test(struct table *table, const char *name, size_t found,
                     size_t alarmed)
{
    int truth[PEOPLE];
    int predicted[PEOPLE];
    for (size_t i = 0; i < PEOPLE; i++) {
        truth[i] = i < ILL;
        predicted[i] = i < ILL ? i < found : i - ILL < alarmed;
    }
    table_add(table, "%s\t%zu\t%zu\t%zu\t%zu\t%.3f\n", name, found, alarmed,
              ILL - found, HEALTHY - alarmed,
              accuracy(truth, predicted, PEOPLE));
}

int main(int argc, char **argv)
{
    struct table table = {0};
    table_add(&table, "%s" COUNT_HEADINGS "\t%s\n", SAY("Method", "วิธี"),
              ACCURACY);
    add_test(&table, SAY("Always healthy", "ตอบว่าไม่ป่วยเสมอ"), 0, 0);
    add_test(&table, SAY("A real test", "ชุดตรวจจริง"), 9, 40);
    table_print(&table);
    return 0;
}
