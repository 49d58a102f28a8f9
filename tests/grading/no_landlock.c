/* Runs a command as on a kernel that has no Landlock. */
#include <errno.h>
#include <seccomp.h>
#include <stdio.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    const int calls[] = {SCMP_SYS(landlock_create_ruleset),
                         SCMP_SYS(landlock_add_rule),
                         SCMP_SYS(landlock_restrict_self)};
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    int failed = argc < 2 || filter == NULL;
    for (size_t i = 0; !failed && i < sizeof calls / sizeof *calls; i++) {
        failed = seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), calls[i], 0);
    }
    if (!failed && seccomp_load(filter) == 0) {
        execvp(argv[1], &argv[1]);
    }
    perror("no_landlock");
    return 127;
}
