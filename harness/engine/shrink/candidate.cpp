#include "shrink/candidate.hpp"

#include <algorithm>

#include "printing/print_cut.hpp"
#include "syntax/literals.hpp"
#include "syntax/printer.hpp"

namespace golf {
namespace {

/// It goes by the text and not by its tokens, which is quicker and nearly always the same.
long sizeWithMacros(std::string text, const Options& options) {
    const auto size = [&](const std::string& part) {
        return static_cast<long>(lengthOf(part, options.dialect));
    };
    long defined = 0;
    for (const auto& [name, body] : options.macros) {
        std::string shorter = text;
        const auto apart = [&](std::size_t at) {
            const bool joins = std::isalnum(static_cast<unsigned char>(shorter[at])) != 0;
            return std::string(joins ? " " : "");
        };
        for (std::size_t at = 1; (at = shorter.find(body, at)) != std::string::npos; ++at) {
            shorter.replace(at, body.size(), apart(at - 1) + name + apart(at + body.size()));
        }
        if (size(shorter) + kDefineBytes + size(body) >= size(text)) continue;
        defined += kDefineBytes + size(body);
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
