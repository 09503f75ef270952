#include "model/c_library.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <map>

#include "model/compiler.hpp"

namespace golf {
namespace {

Cell sizeOf(const std::string& text) {
    return static_cast<Cell>(text.size());
}

Cell print(Machine& m, const Arguments& a) {
    if (a[0].value == 0 && m.forgivesNullFormat) return -1;
    const std::string text = formatted(m, m.text(a[0]), a, 1);
    m.put(text);
    return sizeOf(text);
}

Cell printInto(Machine& m, const Arguments& a) {
    const std::string text = formatted(m, m.text(a[1]), a, 2);
    m.storeBytes(a[0], text + '\0');
    return sizeOf(text);
}

Cell putLine(Machine& m, const Arguments& a) {
    const std::string line = m.text(a[0]) + "\n";
    m.put(line);
    return m.isMusl ? 0 : sizeOf(line);
}

Cell putByte(Machine& m, const Arguments& a) {
    const auto byte = static_cast<char>(a[0].value);
    m.put({&byte, 1});
    return static_cast<unsigned char>(byte);
}

Cell getLine(Machine& m, const Arguments& a) {
    if (m.peek() < 0) return 0;
    m.storeBytes(a[0], m.readLine() + '\0');
    return a[0].value;
}

Cell getLimitedLine(Machine& m, const Arguments& a) {
    std::string line;
    while (sizeOf(line) + 1 < a[1].value && m.peek() >= 0 &&
           (line.empty() || line.back() != '\n')) {
        line += static_cast<char>(m.get());
    }
    if (line.empty()) return 0;
    m.storeBytes(a[0], line + '\0');
    return a[0].value;
}

Cell scanText(Machine& m, const Arguments& a) {
    return m.reading(m.text(a[0]), [&] { return scan(m, {a.begin() + 1, a.end()}); });
}

/// It does not know that stdio has taken the rest into its buffer.
Cell readBytes(Machine& m, const Arguments& a) {
    require(a[0].value == 0);
    std::string bytes;
    while (sizeOf(bytes) < a[2].value && m.peek() >= 0) bytes += static_cast<char>(m.get());
    m.storeBytes(a[1], bytes);
    return sizeOf(bytes);
}

/// Whole cells are set at once, since a table may be large.
Cell fill(Machine& m, const Argument& pointer, Cell byte, Cell count) {
    const Cell width = bytesOf(pointer);
    const Span span = Span::of(pointer.value);
    require(count >= 0 && span.at >= 0 && count <= (span.size - span.at) * width);
    const Cell whole = count / width;
    if (whole > 0) m.storeBytes(pointer, std::string(width, static_cast<char>(byte)));
    const auto first = m.memory.begin() + span.base + span.at;
    std::fill_n(first, whole, *first);
    m.tick(whole / Machine::kCellsPerStep);
    m.storeBytes({moved(pointer.value, whole), pointer.type},
                 std::string(count % width, static_cast<char>(byte)));
    return pointer.value;
}

Cell copyText(Machine& m, const Argument& pointer, const std::string& text) {
    m.storeBytes(pointer, text + '\0');
    return pointer.value;
}

Cell pointerTo(const Argument& pointer, std::size_t offset) {
    if (offset == std::string::npos) return 0;
    return moved(pointer.value, static_cast<Cell>(offset) / bytesOf(pointer));
}

Cell findByte(Machine& m, const Arguments& a) {
    return pointerTo(a[0], (m.text(a[0]) + '\0').find(static_cast<char>(a[1].value)));
}

Cell cutToken(Machine& m, const Arguments& a) {
    const Cell start = a[0].value != 0 ? a[0].value : m.nextToken;
    const std::string text = m.cString(start);
    const std::size_t first = std::min(text.find_first_not_of(m.text(a[1])), text.size());
    const std::size_t end = std::min(text.find_first_of(m.text(a[1]), first), text.size());
    m.storeCString(moved(start, static_cast<Cell>(end)), "");
    m.nextToken = moved(start, static_cast<Cell>(std::min(end + 1, text.size())));
    return first < text.size() ? moved(start, static_cast<Cell>(first)) : 0;
}

template <bool kLast>
Cell findWide(Machine& m, const Arguments& a) {
    Cell found = 0;
    for (Cell at = a[0].value; kLast || found == 0; at = moved(at, 1)) {
        const Cell each = m.load(Span::of(at).target());
        if (each == a[1].value) found = at;
        if (each == 0) break;
    }
    return found;
}

/// The value of isalpha and its like is a bit of glibc's table, but 1 on musl.
template <int (*kTest)(int)>
Cell classify(Machine& m, const Arguments& a) {
    require(a[0].value >= -128 && a[0].value <= 255);
    const int found = kTest(static_cast<int>(a[0].value));
    return m.isMusl ? std::min(found, 1) : found;
}

template <int (*kChange)(int)>
Cell recase(Machine& /*m*/, const Arguments& a) {
    require(a[0].value >= -128 && a[0].value <= 255);
    return kChange(static_cast<int>(a[0].value));
}

template <double (*kFunction)(double)>
Cell onReal(Machine& /*m*/, const Arguments& a) {
    return fromReal(kFunction(asReal(a[0].value)));
}

template <double (*kFunction)(double, double)>
Cell onReals(Machine& /*m*/, const Arguments& a) {
    return fromReal(kFunction(asReal(a[0].value), asReal(a[1].value)));
}

}  // namespace

const CFunction* cFunction(const std::string& name) {
    using M = Machine&;
    using A = const Arguments&;
    // clang-format off
    static const std::map<std::string, CFunction> kAll{
        {"printf", {"s.", print}},
        {"sprintf", {"ss.", printInto}},
        {"puts", {"s", putLine}},
        {"putchar", {"i", putByte}},
        {"scanf", {"s.", [](M m, A a) -> Cell { return scan(m, a); }}},
        {"getchar", {"", [](M m, A) -> Cell { return m.get(); }}},
        {"sscanf", {"ss.", scanText}},
        {"gets", {"s", getLine}},
        {"fgets", {"sif", getLimitedLine}},
        {"read", {"ipi", readBytes}},
        {"exit", {"i", [](M, A) -> Cell { throw Exit{}; }}},
        {"atoi", {"s", [](M m, A a) -> Cell { return std::atoi(m.text(a[0]).c_str()); }}},
        {"atol", {"s", [](M m, A a) -> Cell { return std::atol(m.text(a[0]).c_str()); }}},
        {"atof", {"s", [](M m, A a) { return fromReal(std::atof(m.text(a[0]).c_str())); }}},
        {"strlen", {"s", [](M m, A a) { return sizeOf(m.text(a[0])); }}},
        {"strcmp", {"ss", [](M m, A a) -> Cell {
             return std::strcmp(m.text(a[0]).c_str(), m.text(a[1]).c_str()); }}},
        {"strspn", {"ss", [](M m, A a) -> Cell {
             return static_cast<Cell>(std::strspn(m.text(a[0]).c_str(), m.text(a[1]).c_str())); }}},
        {"strchr", {"si", findByte}},
        {"index", {"si", findByte}},
        {"strrchr", {"si", [](M m, A a) {
             return pointerTo(a[0], (m.text(a[0]) + '\0').rfind(static_cast<char>(a[1].value))); }}},
        {"wcschr", {"wi", findWide<false>}}, {"wcsrchr", {"wi", findWide<true>}},
        {"strtok", {"ss", cutToken}},
        {"strstr", {"ss", [](M m, A a) { return pointerTo(a[0], m.text(a[0]).find(m.text(a[1]))); }}},
        {"strcpy", {"ss", [](M m, A a) { return copyText(m, a[0], m.text(a[1])); }}},
        {"strcat", {"ss", [](M m, A a) { return copyText(m, a[0], m.text(a[0]) + m.text(a[1])); }}},
        {"memset", {"pii", [](M m, A a) { return fill(m, a[0], a[1].value, a[2].value); }}},
        {"bzero", {"pi", [](M m, A a) { return fill(m, a[0], 0, a[1].value); }}},
        {"memcpy", {"ppi", [](M m, A a) {
             m.storeBytes(a[0], m.bytesAt(a[1], a[2].value));
             return a[0].value; }}},
        // gcc has its own isdigit, which gives 1.
        {"isdigit", {"i", [](M, A a) -> Cell { return a[0].value >= '0' && a[0].value <= '9' ? 1 : 0; }}},
        {"isalpha", {"i", classify<isalpha>}}, {"isalnum", {"i", classify<isalnum>}},
        {"islower", {"i", classify<islower>}}, {"isupper", {"i", classify<isupper>}},
        {"isspace", {"i", classify<isspace>}}, {"ispunct", {"i", classify<ispunct>}},
        {"tolower", {"i", recase<tolower>}}, {"toupper", {"i", recase<toupper>}},
        {"sqrt", {"d", onReal<sqrt>}}, {"cbrt", {"d", onReal<cbrt>}}, {"exp", {"d", onReal<exp>}},
        {"log", {"d", onReal<log>}}, {"log2", {"d", onReal<log2>}}, {"log10", {"d", onReal<log10>}},
        {"sin", {"d", onReal<sin>}}, {"cos", {"d", onReal<cos>}}, {"tan", {"d", onReal<tan>}},
        {"asin", {"d", onReal<asin>}}, {"acos", {"d", onReal<acos>}}, {"atan", {"d", onReal<atan>}},
        {"floor", {"d", onReal<floor>}}, {"ceil", {"d", onReal<ceil>}},
        {"round", {"d", onReal<round>}}, {"fabs", {"d", onReal<fabs>}},
        {"pow", {"dd", onReals<pow>}}, {"hypot", {"dd", onReals<hypot>}},
        {"atan2", {"dd", onReals<atan2>}}, {"fmod", {"dd", onReals<fmod>}},
        {"fmin", {"dd", onReals<fmin>}}, {"fmax", {"dd", onReals<fmax>}}};
    // clang-format on
    const auto found = kAll.find(name);
    return found == kAll.end() ? nullptr : &found->second;
}

}  // namespace golf
