"""The fixed pieces of a generated driver. Each is both C and C++, unless it says otherwise.

A driver includes no header for its own use. It reaches the C library under names of its own, so it
can neither lend the answer a declaration nor clash with one of the answer's names.
"""

# A piece goes into a driver if the text after it mentions its name.
PARTS = {
    "golf_printf": 'int golf_printf(const char*, ...) __asm__("printf");',
    "golf_sprintf": 'int golf_sprintf(char*, const char*, ...) __asm__("sprintf");',
    "golf_flush": 'int golf_flush(void*) __asm__("fflush");',
    "golf_getchar": 'int golf_getchar(void) __asm__("getchar");',
    "golf_getenv": 'char* golf_getenv(const char*) __asm__("getenv");',
    "golf_calloc": 'void* golf_calloc(__SIZE_TYPE__, __SIZE_TYPE__) __asm__("calloc");',
    "golf_realloc": 'void* golf_realloc(void*, __SIZE_TYPE__) __asm__("realloc");',
    "golf_strlen": '__SIZE_TYPE__ golf_strlen(const char*) __asm__("strlen");',
    "golf_strtod": 'double golf_strtod(const char*, char**) __asm__("strtod");',
    "golf_strtold": 'long double golf_strtold(const char*, char**) __asm__("strtold");',
    "golf_at": "static char* golf_at;",
    "golf_size": "static int golf_size;",
    "golf_line": r"""static char* golf_line(void) {
    int n = 0, c;
    char* s = (char*)golf_calloc(64, 1);
    while ((c = golf_getchar()) != '\n') {
        if (c < 0 && !n) return 0;
        if (c < 0) break;
        if (n % 64 == 63) s = (char*)golf_realloc(s, n + 65);
        s[n++] = c;
    }
    s[n] = 0;
    return s;
}""",
    "golf_more": r"""static int golf_more(void) {
    while (*golf_at == ' ' || *golf_at == ',' || *golf_at == ';') golf_at++;
    return *golf_at && *golf_at != ']';
}""",
    "golf_pass": r"""static void golf_pass(char c) {
    golf_more();
    golf_at += *golf_at == c;
}""",
    "golf_integer": r"""static golf_wide golf_integer(void) {
    golf_wide n = 0;
    int minus = golf_more() && *golf_at == '-';
    for (golf_at += minus; *golf_at >= '0' && *golf_at <= '9';) n = n * 10 + *golf_at++ - '0';
    return minus ? -n : n;
}""",
    "golf_string": r"""static char* golf_string(int room) {
    char *s, *p;
    int quoted = golf_more() && *golf_at == '"', n = 0;
    for (p = golf_at += quoted; *p && !(quoted && *p == '"'); p++)
        p += quoted && *p == '\\' && p[1];
    for (s = (char*)golf_calloc(p - golf_at + room, 1); golf_at < p; n++) {
        s[n] = *golf_at++;
        if (quoted && s[n] == '\\' && *golf_at) {
            s[n] = *golf_at == 'n' ? '\n' : *golf_at == 'r' ? '\r' : *golf_at == '0' ? 0 : *golf_at;
            golf_at++;
        }
    }
    golf_at += *p != 0;
    golf_size = n;
    return s;
}""",
    "golf_put_integer": r"""static void golf_put_integer(int minus, golf_wide n) {
    if (minus) golf_printf("-"), n = -n;
    if (n > 9) golf_put_integer(0, n / 10);
    golf_printf("%d", (int)(n % 10));
}""",
    "golf_put_real": r"""static void golf_put_real(double x, int narrow) {
    char s[40];
    int digits = narrow ? 6 : 15;
    do golf_sprintf(s, "%.*g", digits++, x);
    while (digits < 18 && (narrow ? (float)golf_strtod(s, 0) : golf_strtod(s, 0)) != x);
    golf_printf("%s", s);
}""",
    "golf_put_string": r"""static void golf_put_string(const char* s, long n, int quoted) {
    if (n < 0) n = s ? golf_strlen(s) : 0;
    golf_printf("%s", quoted ? "\"" : golf_mark('"'));
    for (; n--; s++) {
        int escaped = quoted && (*s == '\n' || *s == '"' || *s == '\\');
        golf_printf(escaped ? "\\%c" : "%c", escaped && *s == '\n' ? 'n' : *s);
    }
    if (quoted) golf_printf("\"");
}""",
    # C++ only. The rank picks the first overload that fits a result of unknown type.
    "golf_show": r"""template <int N> struct golf_rank : golf_rank<N - 1> {};
template <> struct golf_rank<0> {};
template <class T> struct golf_is { enum { boolean, letter = 0 }; };
template <> struct golf_is<bool> { enum { boolean = 1, letter = 0 }; };
template <> struct golf_is<char> { enum { boolean, letter }; };
template <class T> void golf_show(const T& x, int quoted) { golf_put(x, quoted, golf_rank<6>()); }
inline void golf_put(const char* x, int q, golf_rank<6>) { golf_put_string(x, -1, q); }
template <class T> auto golf_put(const T& x, int q, golf_rank<5>) -> decltype(void(x.substr(0))) {
    golf_put_string(x.data(), x.size(), q);
}
template <class T> auto golf_put(const T& x, int, golf_rank<4>) -> decltype(void(x.begin())) {
    int n = 0;
    golf_printf("[");
    for (const auto& item : x) golf_printf("%s", n++ ? ", " : ""), golf_show(item, 1);
    golf_printf("]");
}
template <class T> auto golf_put(const T& x, int, golf_rank<3>) -> decltype(void(x.second)) {
    golf_printf("["), golf_show(x.first, 1), golf_printf(", ");
    golf_show(x.second, 1), golf_printf("]");
}
template <class T> auto golf_put(const T& x, int q, golf_rank<2>) -> decltype(void(x % 2)) {
    char c = x;
    if (golf_is<T>::letter) golf_put_string(&c, 1, q);
    else if (golf_is<T>::boolean) golf_printf("%s", x ? "true" : "false");
    else golf_put_integer(x < 0, x);
}
template <class T> auto golf_put(const T& x, int, golf_rank<1>) -> decltype(void(x / 2)) {
    golf_put_real(x, sizeof x == sizeof(float));
}
template <class T> void golf_put(const T&, int, golf_rank<0>) {
    static_assert(!sizeof(T), "golf cannot print this result; name its type with // @function");
}
struct golf_result {};
template <class T> void operator,(const T& x, golf_result) {
    golf_printf("%s", golf_mark('='));
    golf_show(x, 0);
}""",
}

# The judge passes an argument, and then gets these marks around each call and before its result.
MARK = b"\x1egolf"
JUDGED = r"""static int golf_judged;
static const char* golf_mark(char c) {
    static char mark[] = "\036golf?";
    mark[5] = c;
    return golf_judged ? mark : "";
}
static const char* golf_fill;
static int golf_byte, golf_index;
static __attribute__((noinline)) void golf_fill_stack(void) {
    volatile char below[65536];
    for (golf_index = 65536; golf_index--;) below[golf_index] = golf_byte;
}"""
