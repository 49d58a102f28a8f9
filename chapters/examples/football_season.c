/* ใช้ enum ตั้งชื่อให้กรณีต่าง ๆ และใช้ struct คืนหลายค่าพร้อมกัน
 * Names cases with an enum, and returns several values in a struct. */
#include <stdio.h>

enum result {
    WIN,
    DRAW,
    LOSS
};

struct record {
    size_t points, unbeaten;
};

static enum result result_of(int scored, int conceded)
{
    if (scored == conceded) {
        return DRAW;
    }
    return scored > conceded ? WIN : LOSS;
}

static struct record after_match(struct record r, enum result result)
{
    switch (result) {
    case WIN:
        r.points += 3;
        r.unbeaten++;
        break;
    case DRAW:
        r.points += 1;
        r.unbeaten++;
        break;
    case LOSS:
        r.unbeaten = 0;
        break;
    }
    return r;
}

int main(void)
{
    struct record team = {0};
    team = after_match(team, result_of(0, 1));
    team = after_match(team, result_of(2, 0));
    team = after_match(team, result_of(1, 1));
    printf("points = %zu, unbeaten = %zu\n", team.points, team.unbeaten);
    return 0;
}
