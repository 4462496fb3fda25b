#include "cli/emit.h"

#include "cli/record.h"
#include "format/write.h"
#include "format/writer.h"

static const char *const columns[] = {"index", "name", "kind", "status", "level", "puzzle", NULL};

void emit_begin(enum output_format format)
{
    record_print_header(format, columns);
}

static void add_record(struct text *out, enum output_format format, enum kind kind, size_t index,
                       const struct puzzle *puzzle)
{
    struct record record = record_begin(out, format, columns);
    record_unsigned(&record, "index", index);
    record_string(&record, "name", puzzle ? puzzle->name : "");
    record_string(&record, "kind", kinds[kind].name);
    record_string(&record, "status", puzzle ? "unique" : "timeout");
    if (puzzle) {
        struct text native = {0};
        write_native(&native, puzzle);
        record_string(&record, "level", puzzle->level);
        record_string(&record, "puzzle", text_string(&native));
        text_free(&native);
    }
    record_end(&record);
}

void emit_puzzle(struct text *out, enum output_format format, enum kind kind, size_t index,
                 const struct puzzle *puzzle)
{
    if (format == OUTPUT_JSON || format == OUTPUT_CSV) {
        add_record(out, format, kind, index, puzzle);
        return;
    }
    if (!puzzle)
        text_add(out, "# timeout\n");
    else if (format != OUTPUT_LINE)
        write_native(out, puzzle);
    else
        write_line(out, puzzle);
    text_repeat(out, "\n", format != OUTPUT_LINE);
}
