#include "store/nickname.h"

#include <string.h>

#include "base/alloc.h"
#include "base/utf8.h"

#define PUNCTUATION " -_."

enum {
    ASCII_END = 0x80,
};

/* `to_small` leads from a capital to its small letter. */
static const struct letters {
    uint32_t first, last;
    int columns;
    uint32_t to_small;
} alphabets[] = {
    {'a', 'z', 1, 0},
    {'A', 'Z', 1, 'a' - 'A'},
    {'0', '9', 1, 0},
    {U'À', U'Ö', 1, U'à' - U'À'},
    {U'Ø', U'ö', 1, 0},
    {U'ø', U'ı', 1, 0},
    {U'Ĵ', U'ž', 1, 0},
    {U'Ơ', U'ơ', 1, 0},
    {U'Ư', U'ư', 1, 0},
    {U'Ș', U'ț', 1, 0},
    {U'Ạ', U'ỹ', 1, 0},
    {U'Ά', U'Ά', 1, 0},
    {U'Έ', U'Ί', 1, 0},
    {U'Ό', U'Ό', 1, 0},
    {U'Ύ', U'ΐ', 1, 0},
    {U'Α', U'Ρ', 1, U'α' - U'Α'},
    {U'Σ', U'Ϋ', 1, U'α' - U'Α'},
    {U'ά', U'ώ', 1, 0},
    {U'Ё', U'Ќ', 1, U'ё' - U'Ё'},
    {U'Ў', U'Џ', 1, U'ё' - U'Ё'},
    {U'А', U'Я', 1, U'а' - U'А'},
    {U'а', U'я', 1, 0},
    {U'ё', U'ќ', 1, 0},
    {U'ў', U'џ', 1, 0},
    {U'Ґ', U'ґ', 1, 0},
    {U'々', U'々', 2, 0},
    {U'ぁ', U'ゖ', 2, 0},
    {U'ァ', U'ヺ', 2, 0},
    {U'ー', U'ー', 2, 0},
    {U'一', U'龥', 2, 0},
    {U'가', U'힣', 2, 0},
};

/* The first of each row stands for the rest. */
static const uint32_t *const alike[] = {
    U"aÀÁÂÃÄÅàáâãäåĀāĂăĄąẠạẢảẤấẦầẨẩẪẫẬậẮắẰằẲẳẴẵẶặΑαΆάАа",
    U"bßÞþΒβВвБЬьЪъ",
    U"cÇçĆćĈĉĊċČčςСс",
    U"dĎďÐðĐđ",
    U"eÈÉÊËèéêëĒēĔĕĖėĘęĚěẸẹẺẻẼẽẾếỀềỂểỄễỆệΕεΈέЕеЁёЄє",
    U"gĜĝĞğĠġĢģ",
    U"hĤĥĦħΗΉНнЋћЂђ",
    U"jĴĵЈј",
    U"kĶķĸΚκКк",
    U"lÌÍÎÏìíîïĨĩĪīĬĭĮįİĹĺĻļĽľỈỉỊị1iıŁłĿŀΙιΊίΪϊΐІіЇї",
    U"mΜМм",
    U"nÑñŃńŅņŇňŉŊŋΝηήΠπПп",
    U"oÒÓÔÕÖòóôõöŌōŎŏŐőƠơỌọỎỏỐốỒồỔổỖỗỘộỚớỜờỞởỠỡỢợ0ØøΟοΌόσОо",
    U"pΡρРр",
    U"rŔŕŖŗŘřΓГгҐґ",
    U"sŚśŜŝŞşŠšȘș5Ѕѕ",
    U"tŢţŤťȚțŦŧΤτТт",
    U"uÙÚÛÜùúûüŨũŪūŬŭŮůŰűŲųƯưỤụỦủỨứỪừỬửỮữỰựυύϋΰμИиЙй",
    U"vν",
    U"wŴŵωώШшЩщ",
    U"xΧχХх",
    U"yÝýÿŶŷŸỲỳỴỵỶỷỸỹΥΎΫγУуЎў",
    U"zŹźŻżŽžΖ",
    U"3Зз",
    U"6б",
    U"фФΦφ",
    U"лЛΛλ",
    U"дДΔδ",
    U"力カ",
    U"工エ",
    U"口ロ囗",
    U"二ニ",
    U"八ハ",
    U"卜ト",
    U"夕タ",
    U"一ー",
    U"千チ",
    U"才オ",
    U"へヘ",
    U"べベ",
    U"ぺペ",
    U"りリ",
    U"日曰",
    U"土士",
    U"未末",
};

static const struct letters *alphabet_of(uint32_t character)
{
    for (size_t i = 0; i < COUNT_OF(alphabets); i++) {
        if (character >= alphabets[i].first && character <= alphabets[i].last)
            return &alphabets[i];
    }
    return NULL;
}

bool nickname_check(const char *nickname, struct error *error)
{
    int columns = 0;
    size_t place = 1;
    for (const char *rest = nickname; *rest; place++) {
        bool punctuation = strchr(PUNCTUATION, *rest) != NULL;
        const struct letters *alphabet = alphabet_of(utf8_next(&rest));
        if (!alphabet && !punctuation)
            return error_set(
                error, 0, "character %zu cannot be used; keep to letters, digits, spaces and - _ .",
                place);
        columns += alphabet ? alphabet->columns : 1;
        if (columns > NICKNAME_COLUMNS)
            return error_set(error, 0, "a nickname has room for %d letters, or %d wide ones",
                             NICKNAME_COLUMNS, NICKNAME_COLUMNS / 2);
    }
    if (!*nickname || strchr(PUNCTUATION, *nickname))
        return error_set(error, 0, "a nickname begins with a letter or a digit");
    if (strstr(nickname, "  ") || nickname[strlen(nickname) - 1] == ' ')
        return error_set(error, 0, "a space goes only between two words");
    return true;
}

static uint32_t likeness_of(uint32_t character)
{
    if (character < ASCII_END && !strchr("015i", (int)character))
        return character;
    for (size_t row = 0; row < COUNT_OF(alike); row++) {
        for (const uint32_t *member = alike[row]; *member; member++) {
            if (*member == character)
                return alike[row][0];
        }
    }
    return character;
}

struct name nickname_outline(const char *nickname)
{
    struct name outline = {0};
    size_t length = 0;
    while (*nickname && length + UTF8_MAX_BYTES < sizeof outline.text) {
        uint32_t character = utf8_next(&nickname);
        const struct letters *alphabet = alphabet_of(character);
        if (!alphabet)
            continue;
        uint32_t likeness = likeness_of(character);
        if (likeness == character)
            likeness = likeness_of(character + alphabet->to_small);
        if (likeness == 'm' || likeness == 'w') { /* two narrow letters can pass for these */
            outline.text[length++] = likeness == 'm' ? 'r' : 'v';
            likeness = likeness == 'm' ? 'n' : 'v';
        }
        length += utf8_encode(likeness, outline.text + length);
    }
    return outline;
}
