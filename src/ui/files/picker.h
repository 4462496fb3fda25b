/* The file picker: a screen that browses folders for a file to open, or a name to save under. */
#ifndef GRIDWIT_UI_FILES_PICKER_H
#define GRIDWIT_UI_FILES_PICKER_H

#include "ui/screen.h"

/* Opens or writes the file. On success the picker closes; otherwise it stays, showing the error. */
typedef bool file_handler(struct screen *owner, const char *path, struct error *error);

struct file_request {
    const char *title;     /* must outlast the picker */
    const char *save_as;   /* a name to suggest, or NULL to open a file */
    file_handler *handler; /* gets a file to overwrite only if the player has agreed */
    struct screen *owner;
};

/* A screen for app_push(), which starts in the working directory. */
struct screen *file_picker_new(struct file_request request);

#endif
