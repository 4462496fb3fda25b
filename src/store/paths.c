#include "store/paths.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

/* The XDG rules say to ignore a relative path, as if the variable were unset. */
static bool is_absolute(const char *path)
{
    return path && path[0] == '/';
}

static const char *home_directory(void)
{
    const char *home = getenv("HOME");
    if (is_absolute(home))
        return home;
    const struct passwd *user = getpwuid(getuid());
    return user && is_absolute(user->pw_dir) ? user->pw_dir : NULL;
}

static char *locate(const char *variable, const char *under_home, const char *name)
{
    struct text path = {0};
    const char *base = getenv(variable);
    const char *home = is_absolute(base) ? NULL : home_directory();
    if (is_absolute(base))
        text_printf(&path, "%s/%s", base, name);
    else if (home)
        text_printf(&path, "%s/%s/%s", home, under_home, name);
    return path.bytes;
}

struct store paths_user_store(void)
{
    return (struct store){.root = locate("XDG_STATE_HOME", ".local/state", "gridwit"),
                          .settings = locate("XDG_CONFIG_HOME", ".config", "gridwit/config.ini")};
}

static bool is_program(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0;
}

static char *find_on_path(const char *name)
{
    char *found = NULL;
    struct text path = {0};
    for (const char *folder = getenv("PATH"); folder && !found;) {
        size_t length = strcspn(folder, ":");
        text_clear(&path);
        /* An empty entry stands for the current folder. */
        text_printf(&path, "%.*s%s/%s", (int)length, folder, length ? "" : ".", name);
        if (is_program(text_string(&path)))
            found = realpath(text_string(&path), NULL);
        folder = folder[length] ? folder + length + 1 : NULL;
    }
    text_free(&path);
    return found;
}

char *paths_program(const char *name)
{
    return strchr(name, '/') ? realpath(name, NULL) : find_on_path(name);
}

char *paths_program_folder(const char *name)
{
    char *path = paths_program(name);
    if (path)
        strrchr(path, '/')[1] = '\0';
    return path;
}
