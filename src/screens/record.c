#include "screens/record.h"

#include <time.h>

#include "screens/screen.h"

static const double unsure_deviation = 110;

uint64_t record_now(void)
{
    return (uint64_t)time(NULL);
}

void record_reload(struct app *app)
{
    struct error error;
    if (!progress_read(app_store(app), app_learning(app), &error) && app_store(app)->root)
        app_warn(app, "your progress cannot be read: %s", error.message);
}

const struct kind_record *record_of(struct app *app, enum kind kind)
{
    if (!app_learning(app)->learner)
        record_reload(app);
    return &app_learning(app)->learner->of_kind[kind];
}

void record_add(struct app *app, struct deed deed)
{
    deed.time = record_now();
    progress_add(app_learning(app), &deed);
    app_save_learning(app);
}

struct name record_rating_name(const struct kind_record *record)
{
    if (!record->rated)
        return (struct name){""};
    return name_printf("%.0f%s", record->rating.rating,
                       record->rating.deviation > unsure_deviation ? "?" : "");
}
