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
        {"gets", {"s", getLine}},
        {"read", {"ipi", readBytes}},
        {"exit", {"i", [](M, A) -> Cell { throw Exit{}; }}},
        {"atoi", {"s", [](M m, A a) -> Cell { return std::atoi(m.text(a[0]).c_str()); }}},
        {"atol", {"s", [](M m, A a) -> Cell { return std::atol(m.text(a[0]).c_str()); }}},
        {"strlen", {"s", [](M m, A a) { return sizeOf(m.text(a[0])); }}},
        {"strcmp", {"ss", [](M m, A a) -> Cell {
             return std::strcmp(m.text(a[0]).c_str(), m.text(a[1]).c_str()); }}},
        {"strspn", {"ss", [](M m, A a) -> Cell {
             return static_cast<Cell>(std::strspn(m.text(a[0]).c_str(), m.text(a[1]).c_str())); }}},
        {"strchr", {"si", findByte}},
        {"index", {"si", findByte}},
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
