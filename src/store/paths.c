#include "store/paths.h"

#include <errno.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/text.h"
#include "store/file.h"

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

static bool make_directory(const char *path, struct error *error)
{
    if (mkdir(path, S_IRWXU) == 0) {
        file_sync_name(path);
        return true;
    }
    int cause = errno == EEXIST ? ENOTDIR : errno;
    struct stat status;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        return true;
    return error_set(error, 0, "cannot create the directory %s: %s", path, strerror(cause));
}

bool paths_make_parents(const char *path, struct error *error)
{
    char *copy = xstrdup(path);
    bool made = true;
    for (char *slash = strchr(copy + 1, '/'); slash && made; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = make_directory(copy, error);
        *slash = '/';
    }
    free(copy);
    return made;
}

char *paths_config_file(void)
{
    return locate("XDG_CONFIG_HOME", ".config", "gridwit/config.ini");
}

char *paths_state_directory(struct error *error)
{
    char *path = locate("XDG_STATE_HOME", ".local/state", "gridwit");
    if (!path) {
        error_set(error, 0, "there is no home directory; set HOME or XDG_STATE_HOME");
    } else if (!paths_make_parents(path, error) || !make_directory(path, error)) {
        free(path);
        return NULL;
    }
    return path;
}

char *paths_state_file(const char *name, struct error *error)
{
    char *state = paths_state_directory(error);
    struct text path = {0};
    if (state)
        text_printf(&path, "%s/%s", state, name);
    free(state);
    return path.bytes;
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

char *paths_program_folder(const char *name)
{
    char *path = strchr(name, '/') ? realpath(name, NULL) : find_on_path(name);
    if (path)
        strrchr(path, '/')[1] = '\0';
    return path;
}
