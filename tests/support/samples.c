#include "support/samples.h"

#include "base/alloc.h"
#include "format/reader.h"
#include "format/write.h"
#include "support/test.h"

const struct sample small_samples[KIND_COUNT] = {
    [KIND_KAKURO] = {"kakuro 6x6\n"
                     "X X X X 24\\ 10\\\n"
                     "X X 15\\ 9\\4 . .\n"
                     "X 13\\29 . . . .\n"
                     "\\23 . . . . .\n"
                     "\\11 . . . . X\n"
                     "\\4 . . X X X\n",
                     "31859794172123531"},
    [KIND_KENKEN] = {"kenken 4\n"
                     "a a b b\n"
                     "a c c c\n"
                     "d d e e\n"
                     "f g g e\n"
                     "a 8+\n"
                     "b 3/\n"
                     "c 12*\n"
                     "d 3-\n"
                     "e 9+\n"
                     "f 3\n"
                     "g 2/\n",
                     "4213234114323124"},
    [KIND_SUDOKU] = {"sudoku 4\n"
                     "4 . . .\n"
                     "2 . . .\n"
                     ". . . 2\n"
                     ". . . 3\n",
                     "4321213434121243"},
    [KIND_KILLER] = {"killer 4\n"
                     "a b c c\n"
                     "a d e f\n"
                     "a d e f\n"
                     "g h h h\n"
                     "a 7+\n"
                     "b 4\n"
                     "c 4+\n"
                     "d 5+\n"
                     "e 3+\n"
                     "f 7+\n"
                     "g 3\n"
                     "h 7+\n",
                     "2431132442133142"},
};

const struct sample samples[KIND_COUNT] = {
    [KIND_KAKURO] = {"kakuro 10x10\n"
                     "X X X 18\\ 20\\ X 18\\ 10\\ 8\\ 19\\\n"
                     "X X 26\\17 . . \\16 . . . .\n"
                     "X \\24 . . . 17\\27 . . . .\n"
                     "X 9\\23 . . . . . 9\\3 . .\n"
                     "\\3 . . 8\\ \\18 . . . 17\\ 16\\\n"
                     "\\16 . . . 16\\ 14\\ \\17 . . .\n"
                     "X 6\\ 19\\17 . . . 15\\ 16\\10 . .\n"
                     "\\3 . . 9\\33 . . . . . X\n"
                     "\\23 . . . . \\23 . . . X\n"
                     "\\14 . . . . \\3 . . X X\n",
                     "98214987979389238112129818718277191912954782984986381221"},
    [KIND_KENKEN] = {"kenken 7\n"
                     "a b c d e e e\n"
                     "a a c d f f g\n"
                     "h h i i j k g\n"
                     "l h h i j k g\n"
                     "l m n o o p p\n"
                     "q m n r o o s\n"
                     "q t r r u u s\n"
                     "a 28*\n"
                     "b 5\n"
                     "c 6/\n"
                     "d 10+\n"
                     "e 21*\n"
                     "f 15*\n"
                     "g 84*\n"
                     "h 432*\n"
                     "i 10*\n"
                     "j 3-\n"
                     "k 2/\n"
                     "l 15*\n"
                     "m 3-\n"
                     "n 35*\n"
                     "o 15+\n"
                     "p 4-\n"
                     "q 3-\n"
                     "r 18*\n"
                     "s 1-\n"
                     "t 7\n"
                     "u 2-\n",
                     "2564371721653463254175641723345716241732561732645"},
    [KIND_SUDOKU] =
        {"sudoku 9\n"
         "3 . 5 . . 2 1 . .\n"
         ". 9 . . . . 8 3 .\n"
         "7 . . . . 5 . 6 .\n"
         ". . . 7 1 . . . 2\n"
         ". . . . . . . . .\n"
         "4 . . . 3 6 . . .\n"
         ". 5 . 9 . . . . 1\n"
         ". 2 3 . . . . 9 .\n"
         ". . 9 2 . . 5 . 4\n",
         "385692147296147835741385269938714652567829413412536978654978321823451796179263584"},
    [KIND_KILLER] = {"killer 6\n"
                     "a a b c c c\n"
                     "a a d e e f\n"
                     "g g d h e f\n"
                     "i g j h k k\n"
                     "i l j m n n\n"
                     "o o p p q q\n"
                     "a 14+\n"
                     "b 6\n"
                     "c 10+\n"
                     "d 6+\n"
                     "e 6+\n"
                     "f 9+\n"
                     "g 12+\n"
                     "h 11+\n"
                     "i 7+\n"
                     "j 7+\n"
                     "k 6+\n"
                     "l 5\n"
                     "m 3\n"
                     "n 3+\n"
                     "o 4+\n"
                     "p 6+\n"
                     "q 11+\n",
                     "236154541236425613163542654321312465"},
};

const char sample_with_chain[] =
    "19......33..5......85.2.9...2.95.......6.38.2.......3..1...97..4..28........7.46.";

const char sample_with_nested_trial[] =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

struct puzzle *sample_parse(const char *text)
{
    struct error error;
    struct puzzle *puzzle = reader_parse(text, &error);
    if (!puzzle)
        fail_msg("line %zu: %s", error.line, error.message);
    return puzzle;
}

uint8_t *sample_values(const char *line)
{
    uint8_t *values = xcalloc(strlen(line), sizeof *values);
    for (size_t cell = 0; line[cell]; cell++)
        values[cell] = (uint8_t)digit_from_char(line[cell]);
    return values;
}

void sample_assert_same(struct puzzle *puzzle, const char *expected)
{
    struct puzzle *puzzles[] = {puzzle, sample_parse(expected)};
    struct text written[2] = {{0}};
    for (size_t i = 0; i < 2; i++)
        write_native(&written[i], puzzles[i]);
    assert_string_equal(text_string(&written[0]), text_string(&written[1]));
    for (size_t i = 0; i < 2; i++) {
        text_free(&written[i]);
        puzzle_free(puzzles[i]);
    }
}
