/* Calls each shell's completion as the shell would, and looks at what it offers. */
#include "base/text.h"
#include "support/script.h"
#include "support/test.h"

/* Each takes the words typed so far, and prints the choices. */
static const char bash[] = ". \"$TESTS_DIR/../src/cli/completion/gridwit\"\n"
                           "COMP_WORDS=(\"$@\") COMP_CWORD=$(($# - 1))\n"
                           "_gridwit \"$1\" \"${!#}\" \"${!COMP_CWORD}\"\n"
                           "printf '%s\\n' \"${COMPREPLY[@]}\"\n";
static const char zsh[] = "autoload _call_program; _comp_locale() { }\n"
                          "_describe() { print -l -- ${${(P)2}%%:*} }\n"
                          "_files() { print -l -- * }\n"
                          "compadd() { [[ $1 != -a ]] || set -- ${(P)2}; print -l -- $@ }\n"
                          "words=(\"$@\") CURRENT=$# PREFIX=${@[-1]}\n"
                          ". $TESTS_DIR/../src/cli/completion/_gridwit\n";

/* Every command and option of --help is offered. So is every value that the program names when it
 * refuses one, and no other. */
static const char in_step[] =
    "same() {\n"
    "    wanted=$(printf '%s\\n' $1 | sort); shift\n"
    "    offered=$($shell driver gridwit \"$@\" | grep -vx -e --help -e --version | sort)\n"
    "    [ \"$offered\" = \"$wanted\" ] || { echo \"$*:\" $offered, not $wanted >&2; exit 1; }\n"
    "}\n"
    "commands=$(gridwit --help | awk '/^  [a-z]/ { print $1 }')\n"
    "same \"$commands\" ''\n"
    "for command in $commands; do\n"
    "    same \"$(gridwit $command --help | awk '/^  --/ && !/--help/ { print $1 }')\" $command "
    "--\n"
    "done\n"
    "for words in 'solve --from' 'solve --format' 'convert --to' 'list --level' 'rate --sort' \\\n"
    "    'evolve --method' 'evolve --preset' 'evolve --rules' 'evolve --trace-every' \\\n"
    "    'watch --speed' 'print --paper' 'print --per-page'; do\n"
    "    values=$(gridwit $words qqqq ................ 2>&1 | sed -n '1s/.*expected //p')\n"
    "    same \"$(echo \"$values\" | sed 's/,//g; s/ or / /')\" $words ''\n"
    "done\n";

static void check(const char *shell, const char *driver)
{
    struct scratch *home = scratch_new();
    scratch_write(home, "driver", driver);
    scratch_write(home, "kept game.txt", "");
    struct text script = {0};
    text_printf(&script,
                "shell=%s; command -v $shell || exit %d\n"
                "offers() { choice=$1; shift; $shell driver \"$@\" | grep -x -- \"$choice\"; }\n",
                shell, SCRIPT_SKIPPED);
    text_add(&script, in_step);
    text_add(&script, "mkdir bin; ln -s \"$GRIDWIT\" bin/gridwit\n"
                      "for program in gridwit '~/bin/gridwit' '\"$HOME\"/bin/gridwit'; do\n"
                      "    offers solve $program so\n"
                      "    offers --daily $program play --d\n"
                      "done\n"
                      "for word in '' k; do\n"
                      "    offers kenken gridwit play \"$word\"\n"
                      "    offers 'kept game.txt' gridwit play \"$word\"\n"
                      "    offers 'kept game.txt' gridwit watch \"$word\"\n"
                      "done\n"
                      "offers --per-page gridwit print --p\n"
                      "offers kenken gridwit evolve k\n"
                      "offers --state gridwit host ''\n"
                      "! offers 'kept game.txt' gridwit list k\n");
    script_conclude(home, &script);
}

TEST(bash_completes_commands_options_kinds_and_files)
{
    check("bash", bash);
}

TEST(zsh_completes_commands_options_kinds_and_files)
{
    check("zsh", zsh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bash_completes_commands_options_kinds_and_files),
        cmocka_unit_test(zsh_completes_commands_options_kinds_and_files),
    };
    return RUN_TESTS(tests);
}
