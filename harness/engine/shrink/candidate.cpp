#include "shrink/candidate.hpp"

#include <algorithm>

#include "printing/print_cut.hpp"
#include "syntax/literals.hpp"
#include "syntax/printer.hpp"

namespace golf {

long cost(const std::string& source, const Options& options) {
    const auto size = static_cast<long>(lengthOf(source, options.dialect));
    if (!options.withoutPrint) return size * kByte;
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
    if (options.withoutPrint) return cost(print(file, options.dialect), options);
    return static_cast<long>(printedSize(file, options.dialect)) * kByte;
}

void addNotes(const Edit& edit, std::vector<std::string>& notes) {
    if (std::find(notes.begin(), notes.end(), edit.rewrite) == notes.end()) {
        notes.emplace_back(edit.rewrite);
    }
}

}  // namespace golf
