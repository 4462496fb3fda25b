/* What the player is told once the grid is solved. */
#include <math.h>

#include "screens/play/state.h"
#include "tui/widgets.h"

enum {
    LEAST_WIDTH = 24, /* of a panel in which it can be read at a glance */
};

static const char *const passages[] = {
    [PASSAGE_UNAIDED] = "You got past it unaided.",
    [PASSAGE_BY_TRIAL] = "You got past it by a trial.",
    [PASSAGE_AFTER_CHECK] = "You got past it after a check.",
    [PASSAGE_WITH_HINT] = "You had a hint there.",
    [PASSAGE_AFTER_ANSWER] = "You may have seen the answer by then.",
    [PASSAGE_UNKNOWN] = "",
};

static void put(struct flow *flow, struct style style, const char *format, ...) PRINTF_LIKE(3, 4);

static void put(struct flow *flow, struct style style, const char *format, ...)
{
    struct text words = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&words, format, arguments);
    va_end(arguments);
    flow_words(flow, style, text_string(&words));
    text_free(&words);
}

/* Lines that cover the board are too dear to end early. */
static void end_sentence(struct flow *flow)
{
    if (flow->tall)
        flow_break(flow);
}

static void put_label(struct flow *flow, const char *label)
{
    flow_break(flow);
    flow_space(flow);
    put(flow, BOLD(INK_ACCENT), "%s%s", label, flow->tall ? "" : ":");
    end_sentence(flow);
}

static struct name name_of_help(const struct game *game)
{
    if (game->revealed)
        return name_printf("with the solution shown");
    if (game->walked)
        return name_printf("after a walk through the solution");
    if (game->watched)
        return name_printf("after watching a solver");
    return game->hints ? name_printf("with %zu hint%s", game->hints, plural(game->hints))
                       : name_printf("without a hint");
}

static void put_placing(struct flow *flow, const struct placing *placing, double seconds)
{
    const struct style style = PLAIN(INK_TEXT);
    const char *sort = placing->help == HELP_NONE ? "" : "aided ";
    if (isinf(placing->usual)) {
        put(flow, style, "Your first time at this size and level.");
        return;
    }
    double lead = floor(placing->usual) - floor(seconds); /* as the clock shows them */
    const char *measure = placing->earlier > 1 ? "usual" : "previous";
    if (lead == 0)
        put(flow, style, "That is your %s time.", measure);
    else
        put(flow, style, "%s %s than your %s %s.", name_of_time(fabs(lead)).text,
            lead > 0 ? "faster" : "slower", measure, name_of_time(placing->usual).text);
    end_sentence(flow);
    if (isinf(placing->earlier_best))
        put(flow, style, "Your first %s time.", *sort ? "aided" : "unaided");
    else
        put(flow, style,
            seconds < placing->earlier_best ? "A new best %stime! It was %s."
                                            : "Your best %stime is %s.",
            sort, name_of_time(placing->earlier_best).text);
}

static void put_time(struct flow *flow, const struct play *play)
{
    const struct game *game = play->game;
    const struct ending *ending = &play->ending;
    put(flow, BOLD(INK_GOOD), "%s %s %s.", game->revealed ? "It took" : "Well done!",
        name_of_time(game->seconds).text, name_of_help(game).text);
    end_sentence(flow);
    if (ending->streak)
        flow_item(
            flow, 1, PLAIN(INK_TEXT),
            name_printf("Daily streak: %zu day%s.", ending->streak, plural(ending->streak)).text);
    flow_break(flow);
    if (ending->placed && ending->placing.counts)
        put_placing(flow, &ending->placing, game->seconds);
    else if (game->practice)
        put(flow, PLAIN(INK_DIM), "It counts in the course, and not among your times.");
    else if (ending->placed && !game->revealed && !game->unrecorded.length)
        put(flow, PLAIN(INK_DIM), "Only a puzzle's first solve is counted.");
}

static void put_hardest(struct flow *flow, const struct play *play)
{
    const struct review *review = &play->ending.review;
    enum technique technique = review->hardest.technique;
    put_label(flow, ending_title(play, &review->hardest));
    put(flow, BOLD(INK_GIVEN), "%s.",
        technique == TECHNIQUE_REVEAL ? "Beyond every technique" : techniques[technique].title);
    end_sentence(flow);
    put(flow, PLAIN(INK_TEXT), "%s", passages[review->passage]);
}

static void put_pause(struct flow *flow, const struct play *play)
{
    const struct review *review = &play->ending.review;
    const struct review_moment *pause = &review->pause;
    const struct style style = PLAIN(INK_TEXT);
    put_label(flow, ending_title(play, pause));
    if (!pause->steps.count) {
        put(flow, style, review->untimed ? "Not known: moves were not timed." : "Under %d seconds.",
            LEAST_PAUSE);
        return;
    }
    size_t left = 0;
    for (size_t cell = 0; cell < review->puzzle->cell_count; cell++)
        left += !pause->grid.values[cell];
    if (!review->gave_up)
        put(flow, style, "%s%s, with", name_of_time(review->pause_seconds).text,
            review->untimed ? " (of those timed)" : "");
    put(flow, style, "%zu cell%s to go%s.", left, plural(left),
        review->pause_had_mistake ? " and a mistake on the board" : "");
    end_sentence(flow);
    put(flow, style, "The way on:");
    put(flow, BOLD(INK_GIVEN), "%s.",
        pause->technique == TECHNIQUE_REVEAL ? "no technique" : techniques[pause->technique].title);
}

static void put_offer(struct flow *flow, const struct play *play, enum action action,
                      const char *verb, const char *what)
{
    if (!controls_offer(app_controls(play->screen.app), action))
        return;
    flow_break(flow);
    int line = flow->line;
    flow_item(flow, 0, BOLD(INK_ACCENT), play_key(play, action));
    put(flow, PLAIN(INK_TEXT), "%s %s", verb, what);
    if (flow->canvas && flow->line < flow->area.height)
        canvas_spot(flow->canvas,
                    (struct rect){flow->area.x, flow->area.y + line, flow->area.width,
                                  flow->line - line + 1},
                    ACTION_SPOT(action));
}

static void put_review(struct flow *flow, const struct play *play)
{
    const struct ending *ending = &play->ending;
    if (ending->worker) {
        flow_break(flow);
        flow_space(flow);
        put(flow, PLAIN(INK_DIM), "Looking back over the game...");
        return;
    }
    if (ending->review.hardest.steps.count)
        put_hardest(flow, play);
    if (ending->review.pause.steps.count || !ending->review.gave_up)
        put_pause(flow, play);
    flow_break(flow);
    flow_space(flow);
    if (ending_next_moment(play))
        put_offer(flow, play, ACTION_HINT, "show", "on the board");
    if (ending_practice(play) != NO_TECHNIQUE)
        put_offer(flow, play, ACTION_PRACTISE,
                  "practise:", techniques[ending_practice(play)].title);
}

static void put_way_back(struct flow *flow, const struct play *play)
{
    put(flow, PLAIN(INK_TEXT), "Press %s to get your own grid back.", play_key(play, ACTION_UNDO));
}

/* A player who asked for the solution wants to see all of it. */
static void draw_below_solution(const struct play *play, struct canvas *canvas)
{
    struct flow flow = {.canvas = canvas, .area = play->geometry.panel};
    flow_heading(&flow, "Solution");
    put_way_back(&flow, play);
    if (ending_next_moment(play))
        put_offer(&flow, play, ACTION_HINT, "show", "what would have worked where you stopped");
}

/* Returns the lines that it takes. */
static int lay_out(const struct play *play, struct flow flow)
{
    const struct game *game = play->game;
    bool shown = game_shows_solution(game);
    if (flow.canvas)
        widget_heading(flow.canvas, flow.area.x, flow.area.y, flow.area.width,
                       shown            ? "Solution"
                       : game->revealed ? "Finished"
                                        : "Solved");
    flow.line++;
    if (shown)
        put_way_back(&flow, play);
    else
        put_time(&flow, play);
    put_review(&flow, play);
    if (ending_is_daily(play)) {
        put_offer(&flow, play, ACTION_TABLES, "see", "who else solved it");
        put_offer(&flow, play, ACTION_SHARE, "share", "your result");
    } else if (!shown && !game->practice) {
        put_offer(&flow, play, ACTION_LEARN, "learn", "in the course");
    }
    flow_break(&flow);
    return flow.line;
}

bool summary_draw(const struct play *play, struct canvas *canvas)
{
    const struct geometry *geometry = &play->geometry;
    struct flow flow = {.area = geometry->panel, .tall = true};
    if (lay_out(play, flow) > flow.area.height)
        flow.tall = false;
    bool fits = lay_out(play, flow) <= flow.area.height;
    bool shown = game_shows_solution(play->game);
    if (shown && !fits) {
        draw_below_solution(play, canvas);
        return false;
    }
    bool covers = !shown && (!fits || flow.area.width < LEAST_WIDTH);
    if (covers && play->ending.hidden)
        return false;
    if (covers) {
        struct rect body = widget_body(canvas);
        canvas->cursor_x = canvas->cursor_y = -1;
        flow.tall = false;
        flow.area = (struct rect){1, 0, canvas->width - 2, body.height};
        flow.area.height = MIN(lay_out(play, flow), body.height);
        flow.area.y = body.y + body.height - flow.area.height;
        canvas_fill(canvas, (struct rect){0, flow.area.y, canvas->width, flow.area.height},
                    PAPER_NONE);
    }
    flow.canvas = canvas;
    lay_out(play, flow);
    return covers;
}
