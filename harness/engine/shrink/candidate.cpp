#include "shrink/candidate.hpp"

#include <algorithm>

#include "printing/print_cut.hpp"
#include "syntax/literals.hpp"
#include "syntax/printer.hpp"

namespace golf {
namespace {

std::string withRunsNamed(std::string text, const Define& macro) {
    const auto apart = [&](std::size_t at) {
        return std::string(std::isalnum(static_cast<unsigned char>(text[at])) != 0 ? " " : "");
    };
    const std::size_t size = macro.body.size();
    for (std::size_t at = 1; (at = text.find(macro.body, at)) != std::string::npos; ++at) {
        text.replace(at, size, apart(at - 1) + macro.name + apart(at + size));
    }
    return text;
}

/// "a cup" becomes "a "Z, and "cups" becomes Z"s".
std::string withPiecesNamed(std::string text, const Define& macro, const Dialect& dialect) {
    const std::string piece = macro.body.substr(1, macro.body.size() - 2);
    const std::string closer = dialect.isC ? "\"" : "\" ";
    for (std::size_t at = 1; (at = text.find(piece, at)) != std::string::npos; ++at) {
        const bool first = text[at - 1] == '"';
        const bool last = text[at + piece.size()] == '"';
        const std::size_t end = at + piece.size() + (last ? 1 : 0);
        at -= first ? 1 : 0;
        text.replace(at, end - at, (first ? "" : closer) + macro.name + (last ? "" : "\""));
    }
    return text;
}

/// It goes by the text and not by its tokens, which is quicker and nearly always the same.
long sizeWithMacros(std::string text, const Options& options) {
    const auto size = [&](const std::string& part) {
        return static_cast<long>(lengthOf(part, options.dialect));
    };
    long defined = 0;
    for (const Define& macro : options.macros) {
        const long line = size(macro.line) + 1;
        const std::string shorter = macro.cutsStrings
                                        ? withPiecesNamed(text, macro, options.dialect)
                                        : withRunsNamed(text, macro);
        if (size(shorter) + line >= size(text)) continue;
        defined += line;
        text = shorter;
    }
    return defined + size(text);
}

}  // namespace

long cost(const std::string& source, const Options& options) {
    if (!options.withoutPrint) return sizeWithMacros(source, options) * kByte;
    const auto size = static_cast<long>(lengthOf(source, options.dialect));
    const Outline outline(source);
    const Printing printing = findPrinting(outline, options.driver);
    Freed freed;
    for (std::size_t i = 0; i < printing.calls.size(); ++i) {
        bool changesState = false;
        for (std::size_t at = printing.calls[i].first; at < printing.calls[i].last; ++at) {
            changesState |= precedence(outline.text(at)) == kAssignmentLevel ||
                            among(outline.text(at), "++ -- getchar scanf cin rand");
        }
        if (!changesState) freed.insert(i);
    }
    const auto counted =
        static_cast<long>(applyEdits(source, cutEdits(source, outline, printing, freed)).size());
    return counted * kByte + size - counted;
}

long cost(const Tree& file, const Options& options) {
    if (options.withoutPrint || !options.macros.empty()) {
        return cost(print(file, options.dialect), options);
    }
    return static_cast<long>(printedSize(file, options.dialect)) * kByte;
}

void addNotes(const Edit& edit, std::vector<std::string>& notes) {
    if (std::find(notes.begin(), notes.end(), edit.rewrite) == notes.end()) {
        notes.emplace_back(edit.rewrite);
    }
}

}  // namespace golf
