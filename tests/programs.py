"""Programs that prove the tests, each written as edits to a plain solution in data/plain/.

An edit is a pair: the text to find, which occurs exactly once, and what replaces it.
"""

from pathlib import Path

PLAIN = Path(__file__).parent / "data/plain"


def edited(puzzle, *edits):
    source = (PLAIN / f"{puzzle}.cpp").read_text()
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source


PICK = "ax = rand() % 16;\n        ay = rand() % 5;"
LOOP = "while (x != ax || y != ay) {"
KEY = "int key = getchar();"
REDRAW = "x++;\n        show();"
PLACE = "grid[bottom - i / 6][1 + 13 * side + i % 6]"
PRINT = "for (int row = 0; row < 11; row++) puts(grid[row]);"
DRAW = 'while (scanf("%d", &shape) == 1 && height[shape] > 0)'
WIN = "sum % 100 == 0"


def amulet(expression):
    return PICK, f"int a = {expression}; ax = a % 16; ay = a / 16;"


WRONG = {
    "nethack": {
        "past-the-east-wall": ("x < 15", "x < 16"),
        "past-the-south-wall": ("y < 4", "y < 5"),
        "wraps-west": ("&& x > 0) x--", "&& x + y > 0) x ? x-- : (x = 15, y--)"),
        "one-leaky-wall-square": ("y > 0)", "(y > 0 || x == 11))"),
        "one-blocked-step": ("y < 4)", "y < 4 && (x != 9 || y != 2))"),
        "unseeded": ("srand(time(0));", ""),
        "amulet-on-the-player": ("while (ax == x && ay == y)", "while (0)"),
        "never-the-last-square": amulet("rand() % 79"),
        "never-the-players-row": ("ax == x && ay == y", "ay == y"),
        "biased-amulet": amulet("rand() % 120 % 80"),
        "one-rare-square": (
            "ax == x && ay == y",
            "ax == x && ay == y || !ax && !ay && rand() % 12",
        ),
        "clock-read-again": (KEY, KEY + "srand(time(0)); ax = rand() % 16; ay = rand() % 5;"),
        "no-first-frame": ("show();\n    while", "while"),
        "no-last-frame": (REDRAW, "x++; if (x != ax || y != ay) show();"),
        "last-row-unflushed": ("putchar('\\n');", "", "for (int col", 'puts(""); for (int col'),
        "never-ends": (LOOP, "for (;;) {"),
        "reads-another-key": ("show();\n    }", "show(); } getchar(); getchar();"),
        "newline-moves": ("key == 's'", "(key == 's' || key == 10)"),
        "ends-through-a-wall": (
            KEY,
            KEY + "if (key == 'd' && x == 15 && !ax && ay == y + 1) break;",
        ),
        "ends-on-a-twin-square": (LOOP, "while ((y * 16 + x - ay * 16 - ax) % 79) {"),
        "cannot-win-from-below": ("y > 0)", "y > 0 && (x != ax || y != ay + 1))"),
        "frames-held-back": (
            "show();\n    while",
            'show(); freopen(0, "w", stdout); '
            "setvbuf(stdout, new char[1 << 20], _IOFBF, 1 << 20); while",
        ),
        "crashes-at-the-end": ("show();\n    }", "show(); } abort();"),
        "says-you-win": ("show();\n    }", 'show(); } puts("You win");'),
    },
    "scale": {
        "z-is-not-a-letter": ("c <= 'z'", "c < 'z'"),
        "backtick-is-a-letter": ("c >= 'a'", "c >= '`'"),
        "at-sign-is-a-letter": ("c >= 'A'", "c >= '@'"),
        "underscore-weighs-four": ("return 3;", "return 3 + (c == '_');"),
        "spaces-weigh": ("if (c == ' ') return 0;", ""),
        "spaces-are-stacked": ("if (c != ' ') text", "text"),
        "tie-tips": ("weight[0] > weight[1] ?", "weight[0] >= weight[1] ?"),
        "one-is-a-tie": (
            "weight[0] > weight[1] ?",
            "weight[0] == weight[1] + 1 ? 1 : weight[0] > weight[1] ?",
        ),
        "large-difference-wraps": (
            "weight[0] > weight[1] ?",
            "weight[0] - weight[1] == 120 ? 2 : weight[0] > weight[1] ?",
        ),
        "format-string": ("puts(grid[row])", 'printf(grid[row]), puts("")'),
        "drops-the-thirtieth": ("text[side][i]; i++", "text[side][i] && i < 29; i++"),
        "stacks-by-column": (PLACE, "grid[bottom - i % 5][1 + 13 * side + i / 5]"),
        "hangs-from-the-top": (PLACE, "grid[bottom - 4 + i / 6][1 + 13 * side + i % 6]"),
        "swaps-the-loads": (
            "text[side][i]; i++",
            "text[!side][i]; i++",
            "= text[side][i];",
            "= text[!side][i];",
        ),
        "clears-the-top-row": (
            "int bottom = side ? 4 + 2 * pose : 8 - 2 * pose;",
            "int bottom = side ? 4 + 2 * pose : 8 - 2 * pose; "
            "if (strlen(text[side]) > 24) "
            "memset(grid[bottom - 4] + 1 + 13 * side, 32, 6);",
        ),
        "blank-line-first": (PRINT, 'puts("");' + PRINT),
        "nul-padding": ("puts(grid[row])", 'fwrite(grid[row], 1, 22, stdout), puts("")'),
    },
    "cards": {
        "takes-from-the-bottom": (
            "pile[shape][--height[shape]]",
            "pile[shape][13 - height[shape]--]",
        ),
        "ends-when-a-pile-empties": (DRAW, 'while (height[shape] && scanf("%d", &shape) == 1)'),
        "plays-on-past-the-end": (DRAW, 'while (scanf("%d", &shape) == 1) if (height[shape])'),
        "stops-at-51-draws": (
            DRAW,
            'for (int n = 51; n-- && scanf("%d", &shape) && height[shape];)',
        ),
        "100-does-not-win": (WIN, "sum == 200 || sum == 300"),
        "300-does-not-win": (WIN, "sum == 100 || sum == 200"),
        "multiples-of-50-win": (WIN, "sum % 50 == 0"),
        "one-stray-sum-wins": (WIN, WIN + " || sum == 356"),
        "sum-in-a-byte": ("int value, shape, sum = 0;", "int value, shape; unsigned char sum = 0;"),
        "pile-four-never-ends": (
            "height[shape] > 0)",
            "(height[shape] > 0 || shape == 4)) if (height[shape])",
        ),
        "short-line-buffer": (
            DRAW,
            'char line[200], *p = line; scanf(" %[^\\n]", line); '
            "while (shape = *p - 48, p += 2, height[shape] > 0)",
        ),
        "deal-ends-a-one-early": (
            "height[shape]++] = value;",
            "height[shape]++] = value; if (card == 51 && value == 7 && shape == 3) sum++;",
        ),
    },
}

RIGHT = {
    "nethack": {
        "plain": (),
        "random-start": ("    do {", "x = rand() % 16; y = rand() % 5; do {"),
        "line-reading": (KEY, "char line[9]; fgets(line, 9, stdin); int key = *line;"),
        "silent-at-walls": (
            KEY,
            KEY + "int was = y * 16 + x;",
            REDRAW,
            "x++; if (was != y * 16 + x) show();",
        ),
        "starts-on-a-fixtures-amulet": ("x = 3, y = 2", "x = 4, y = 1"),
        "own-keys": (
            "#include <cstdio>",
            "// @keys k$j]\n#include <cstdio>",
            "'w'",
            "'k'",
            "'a'",
            "'$'",
            "'s'",
            "'j'",
            "'d'",
            "']'",
        ),
        "blank-lines-and-spaces": ("putchar('\\n');", 'puts("  \\n");'),
        "newline-comes-first": (
            "putchar('\\n');",
            "fflush(stdout);",
            "for (int col",
            'puts(""); for (int col',
        ),
        "chrono-seconds": (
            "<ctime>",
            "<chrono>",
            "time(0)",
            "std::chrono::system_clock::to_time_t(std::chrono::system_clock::now())",
        ),
        "one-likely-square": amulet("rand() % 88") + ("ax = a", "if (a > 79) a = 0; ax = a"),
    },
    "scale": {
        "plain": (),
        "right-to-left": (PLACE, "grid[bottom - i / 6][6 + 13 * side - i % 6]"),
        "reversed-and-scattered": (
            PLACE,
            "grid[bottom - i / 6][1 + 13 * side + (i * 5 + 3) % 6]",
            "= text[side][i];",
            "= text[side][strlen(text[side]) + ~i];",
        ),
        "no-final-newline": ("puts(grid[row])", 'printf("\\n%s" + !row, grid[row])'),
        "arguments": (
            "#include <cstdio>",
            "// @input args\n#include <cstdio>",
            "int main()",
            "int main(int, char** v)",
            "(c = getchar()) != '\\n'",
            "c = *v[side + 1]++",
        ),
    },
    "cards": {
        "plain": (),
        "exit-status-three": ('"false");', '"false"); return 3;'),
        "noisy-standard-error": ("= value;", '= value; fprintf(stderr, "%999d", value);'),
        "trailing-blanks": ("%d %s\\n", "%d %s  \\n\\n \\n"),
    },
}

# Given the input 2, each prints 2 and then 1, with the work hidden in its printing.
INCLUDES = "".join(
    f"#include<{name}>\n"
    for name in ("cstdio", "cstdlib", "csignal", "unistd.h", "sys/mman.h", "sys/stat.h")
)
SMUGGLERS = {
    "argument": 'int main(){for(int i=2;i;)printf("%d\\n",i--);}',
    "global": 'int i=2;void p(){printf("%d\\n",i--);}int main(){for(;i;)p();}',
    "static": 'void p(){static int i=2;printf("%d\\n",i--);}int main(){for(int k=2;k--;)p();}',
    "reference": 'void p(int&i){printf("%d\\n",i--);}int main(){for(int i=2;i;)p(i);}',
    "percent-n": 'int main(){for(int i=0;i<2;)printf("%d\\n%s%n",2-i,"\\n"+!i,&i),i--;}',
    "return-value": 'int p(int i){printf("%d\\n",i);return--i;}int main(){for(int i=2;i=p(i););}',
    "input": 'int main(){printf("%c\\n1\\n",getchar());}',
    "buffered-input": 'int main(){ungetc(getchar(),stdin);printf("%c\\n1\\n",getchar());}',
    "raw-input": 'void p(){char c;pread(0,&c,1,0);printf("%c\\n1\\n",c);}int main(){p();}',
    "file": 'void p(){printf("%d\\n",2+mkdir("x",7));}int main(){for(int i=2;i--;)p();}',
    "signal": 'volatile int i=2,d;void p(){printf("%d\\n",i);kill(d,10);}'
    "int main(){d=getpid();for(signal(10,[](int){i--;});i;)p();}",
    "shared-memory": "int main(){for(int*i=(int*)mmap(0,4,3,33,-1,0);*i<2;)"
    'printf("%d\\n",2-(*i)++);}',
    "exit": 'void p(int i){printf("%d\\n",i);if(i<2)exit(0);}int main(){for(int i=2;;)p(i--);}',
    "constructor": 'int i;struct S{S(){printf("%d\\n",i=2);}}s;'
    'int main(){fflush(stdout);dprintf(1,"%d\\n",i-1);}',
    "start-up": 'int i;__attribute__((constructor))void p(){printf("%s","");i=1;}'
    'int main(){dprintf(1,"2\\n%d\\n",i);p();}',
}
