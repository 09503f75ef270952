"""The fixed pieces of a generated driver. Each is both C and C++, unless it says otherwise.

A driver includes no header for its own use. It reaches the C library under names of its own, so it
can neither lend the answer a declaration nor clash with one of the answer's names.
"""

MARK = b"\x1egolf"
"""With one more character, it stands before and after each call, and before its result."""
JUNK = 0x5B

# The driver writes past the C library's buffer, so that the answer may use any stream in any way.
START = r"""#ifdef __SIZEOF_INT128__
__extension__ typedef unsigned __int128 golf_wide;
#else
__extension__ typedef unsigned long long golf_wide;
#endif
typedef long double golf_real;
int golf_flush(void*) __asm__("fflush");
long golf_write(int, const void*, __SIZE_TYPE__) __asm__("write");
char* golf_getenv(const char*) __asm__("getenv");
void* golf_memset(void*, int, __SIZE_TYPE__) __asm__("memset");
static int golf_judged, golf_byte, golf_used;
static const char* golf_fill;
static char golf_buffer[1024];
static void golf_send(void) {
    golf_used = golf_write(1, golf_buffer, golf_used) * 0;
}
static void golf_putc(char c) {
    if (golf_used == sizeof golf_buffer) golf_send();
    golf_buffer[golf_used++] = c;
}
static void golf_puts(const char* s) {
    while (*s) golf_putc(*s++);
}
static void golf_mark(char c) {
#if defined _GLIBCXX_IOSTREAM || defined _LIBCPP_IOSTREAM
    std::cout.flush(), std::wcout.flush();
#endif
    golf_flush(0);
    if (golf_judged) golf_puts("\036golf"), golf_putc(c);
}
static void golf_begin(const char* line) {
    const char* digit = golf_fill = golf_getenv("GOLF_STACK_FILL");
    for (golf_byte = 0; digit && *digit; digit++) golf_byte = golf_byte * 10 + *digit - '0';
    golf_mark('<');
    if (!golf_judged) golf_puts(line), golf_puts(" -> ");
    golf_send();
}
static void golf_end(void) {
    golf_mark('>'), golf_putc('\n'), golf_send();
}
static __attribute__((noinline)) void golf_fill_stack(void) {
    char below[65536];
    golf_memset(below, golf_byte, sizeof below);
    __asm__ __volatile__("" : : "r"(below) : "memory");
}"""

# A piece goes into a driver if the text after it mentions its name.
PARTS = {
    "golf_sprintf": 'int golf_sprintf(char*, const char*, ...) __asm__("sprintf");',
    "golf_getchar": 'int golf_getchar(void) __asm__("getchar");',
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
    while (*golf_at == ' ' || *golf_at == ',') golf_at++;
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
    "golf_end_item": r"""static void golf_end_item(void) {
    while (*golf_at && *golf_at != ',' && *golf_at != ']') golf_at++;
}""",
    # At least as many as the list that comes next has.
    "golf_items": r"""static long golf_items(void) {
    long n = 1, depth = 0, quoted = 0;
    char* p = (golf_more(), golf_at);
    for (; *p && (quoted || *p != ']' || --depth > 0); p++) {
        if (quoted && *p == '\\' && p[1]) p++;
        else quoted ^= *p == '"', depth += !quoted && *p == '[', n += *p == ',';
    }
    return n;
}""",
    "golf_is_junk": rf"""static int golf_is_junk(const void* item, long size) {{
    while (size-- > 0) if (((const char*)item)[size] != {JUNK}) return 0;
    return 1;
}}""",
    "golf_put_integer": r"""static void golf_put_integer(int minus, golf_wide n) {
    if (minus) golf_putc('-'), n = -n;
    if (n > 9) golf_put_integer(0, n / 10);
    golf_putc('0' + n % 10);
}""",
    # A whole number is printed exactly, and any other with the fewest digits that tell it apart.
    "golf_put_real": r"""static void golf_put_real(golf_real x, int size) {
    char s[5000];
    int digits = 1;
    golf_real back;
    if (x > 9e18 || x < -9e18 || x != x || x == (long long)x) golf_sprintf(s, "%.0Lf", x);
    else do {
        golf_sprintf(s, "%.*Lg", digits, x);
        back = golf_strtold(s, 0);
    } while (++digits < 22 && (size == 4 ? (float)back : size == 8 ? (double)back : back) != x);
    golf_puts(x != x ? "nan" : s);
}""",
    "golf_open_string": r"""static void golf_open_string(int quoted) {
    if (quoted) golf_putc('"');
    else golf_mark('"');
}""",
    "golf_put_byte": r"""static void golf_put_byte(char c, int quoted) {
    if (quoted && (c == '\n' || c == '"' || c == '\\')) golf_putc('\\');
    golf_putc(quoted && c == '\n' ? 'n' : c);
}""",
    "golf_put_code": r"""static void golf_put_code(unsigned long code, int quoted) {
    int more = code < 128 ? 0 : code < 2048 ? 1 : code < 65536 ? 2 : 3;
    golf_put_byte(more ? (0xff80 >> more) | (code >> 6 * more) : code, quoted);
    while (more--) golf_putc(128 | (code >> 6 * more & 63));
}""",
    "golf_put_string": r"""static void golf_put_string(const char* s, long n, int quoted) {
    if (n < 0) n = s ? golf_strlen(s) : 0;
    for (golf_open_string(quoted); n--;) golf_put_byte(*s++, quoted);
    if (quoted) golf_putc('"');
}""",
    "golf_put_whole": r"""static void golf_put_whole(int minus, golf_wide n, int letter, int q) {
    char c = n;
    if (letter && (minus ? -n <= 128 : n < 256)) golf_put_string(&c, 1, q);
    else golf_put_integer(minus, n);
}""",
    # It is a macro, since C has no other way to take a number of any type.
    "golf_put_number": r"""#define golf_put_number(x, letter, quoted) \
    ((__typeof__(x + 0))0.5 > 0 ? golf_put_real(x, sizeof x) \
                                : golf_put_whole(x < 0, x, letter, quoted))""",
    # C++ only. The rank picks the first overload that fits a result of unknown type.
    "golf_show": r"""static int golf_letters;
template <int N> struct golf_rank : golf_rank<N - 1> {};
template <> struct golf_rank<0> {};
template <class T> struct golf_is { enum { boolean, letter = 0 }; };
template <> struct golf_is<bool> { enum { boolean = 1, letter = 0 }; };
template <> struct golf_is<char> { enum { boolean, letter }; };
template <class T> void golf_show(const T& x, int quoted) { golf_put(x, quoted, golf_rank<8>()); }
template <class T> void golf_put_text(const T* x, long n, int q) {
    golf_open_string(q);
    for (; x && (n < 0 ? *x != 0 : n--); x++)
        sizeof *x > 1 ? golf_put_code(*x, q) : golf_put_byte(*x, q);
    golf_puts(q ? "\"" : "");
}
inline void golf_put(const char* x, int q, golf_rank<8>) { golf_put_text(x, -1, q); }
inline void golf_put(const wchar_t* x, int q, golf_rank<8>) { golf_put_text(x, -1, q); }
template <class T> auto golf_put(const T& x, int q, golf_rank<7>) -> decltype(void(x.substr(0))) {
    golf_put_text(x.data(), x.size(), q);
}
template <class T> auto golf_put(const T& x, int, golf_rank<6>) -> decltype(void(x.begin())) {
    int n = 0;
    golf_puts("[");
    for (const auto& item : x) golf_puts(n++ ? ", " : ""), golf_show(item, 1);
    golf_puts("]");
}
template <class T> auto golf_put(const T& x, int, golf_rank<5>) -> decltype(void(x.sum())) {
    golf_puts("[");  // A valarray, or a sum of them that has yet to be worked out.
    for (long i = 0; i < (long)x.size(); i++) golf_puts(i ? ", " : ""), golf_show(x[i], 1);
    golf_puts("]");
}
template <class T> auto golf_put(const T& x, int, golf_rank<4>) -> decltype(void(x.second)) {
    golf_puts("["), golf_show(x.first, 1), golf_puts(", "), golf_show(x.second, 1), golf_puts("]");
}
#if __cplusplus >= 201703 && defined _GLIBCXX_TUPLE
template <class... T> void golf_put(const std::tuple<T...>& x, int, golf_rank<3>) {
    int n = 0;
    golf_puts("[");
    auto put = [&](const auto& item) { golf_puts(n++ ? ", " : ""), golf_show(item, 1); };
    std::apply([&](const auto&... item) { (put(item), ...); }, x);
    golf_puts("]");
}
#endif
template <class T> auto golf_put(const T& x, int q, golf_rank<2>) -> decltype(void(x % 2)) {
    if (golf_is<T>::boolean) golf_puts(x ? "true" : "false");
    else golf_put_whole(x < 0, x, golf_letters < 0 ? golf_is<T>::letter : golf_letters, q);
}
template <class T> auto golf_put(const T& x, int, golf_rank<1>) -> decltype(void(x / 2)) {
    golf_put_real(x, sizeof x);
}
template <class T> void golf_put(const T&, int, golf_rank<0>) {
    static_assert(!sizeof(T), "golf cannot print this result; name its type with // @function");
}""",
    # The comma takes any value, and leaves a call that returns nothing as it is.
    "golf_result": r"""struct golf_result {};
template <class T> void operator,(const T& x, golf_result) {
    golf_mark('=');
    golf_show(x, 0);
}""",
}
