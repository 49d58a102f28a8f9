/* Runs the compiled experiments and examples, and takes what they print. */
#include "programs.h"

#include "files.h"
#include "problems.h"

#include <gio/gio.h>

bool program_is_example(const char *name)
{
    return g_str_has_prefix(name, "examples/");
}

bool program_takes_file(const char *name)
{
    return g_str_equal(name, "score");
}

static char *executable_of(const char *build, const char *name)
{
    const char *folder = program_is_example(name) ? "" : "experiments/native";
    return g_build_filename(build, folder, name, NULL);
}

static char *source_of(const char *name)
{
    if (g_str_equal(name, "score")) {
        return g_strdup("tools/score/score.c");
    }
    return g_strconcat("chapters/",
                       program_is_example(name) ? "" : "experiments/", name,
                       ".c", NULL);
}

bool program_exists(const char *build, const char *name)
{
    /* The source too: an old executable may outlive it. */
    g_autofree char *source = source_of(name);
    g_autofree char *executable = executable_of(build, name);
    return g_regex_match_simple("^(examples/)?[\\w-]+$", name, 0, 0) &&
           file_exists(source) && file_exists(executable);
}

static GSubprocess *start(const struct run *run, GError **error)
{
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(
        G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_subprocess_launcher_setenv(launcher, "WORKBOOK_LANG",
                                 language_code(run->language), TRUE);
    g_subprocess_launcher_setenv(launcher, "WORKBOOK_DATA", "exercises/data",
                                 TRUE);
    g_subprocess_launcher_unsetenv(launcher, "WORKBOOK_FIGURES");
    if (run->figures) {
        g_subprocess_launcher_setenv(launcher, "WORKBOOK_FIGURES", run->figures,
                                     TRUE);
    }
    if (program_takes_file(run->words[0]) && run->words[1]) {
        g_subprocess_launcher_set_stdin_file_path(launcher, run->words[1]);
    }
    g_auto(GStrv) argv = g_strdupv((char **)run->words);
    g_free(argv[0]);
    argv[0] = executable_of(run->build, run->words[0]);
    return g_subprocess_launcher_spawnv(launcher, (const char *const *)argv,
                                        error);
}

char *program_output(const struct run *run)
{
    const char *name = run->words[0];
    if (!program_exists(run->build, name)) {
        g_autofree char *source = source_of(name);
        problem_at(run->path, run->line, "there is no program built from %s",
                   source);
        return NULL;
    }
    g_autoptr(GError) error = NULL;
    g_autofree char *output = NULL;
    g_autofree char *complaint = NULL;
    g_autoptr(GSubprocess) process = start(run, &error);
    if (!process ||
        !g_subprocess_communicate_utf8(process, NULL, NULL, &output, &complaint,
                                       &error) ||
        !g_subprocess_wait_check(process, NULL, &error)) {
        problem_at(run->path, run->line, "%s failed: %s", name,
                   complaint && *complaint ? g_strchomp(complaint)
                                           : error->message);
        return NULL;
    }
    return g_strdup(output);
}
