// Edits to a program's text, given which of its print calls are to be free. The cut removes them.
// The proof wraps each so that only its output lasts (see runner/helpers/proof.cpp).
#pragma once

#include "printing/print_calls.hpp"

namespace golf {

/// Replaces the source's bytes from `begin` up to `end` with `text`.
struct TextEdit {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;
    std::string why;
};

/// Indices into Printing::calls.
using Freed = std::set<std::size_t>;

/// Edits are in source order and never overlap.
std::vector<TextEdit> cutEdits(std::string_view source, const Outline& outline,
                               const Printing& printing, const Freed& freed);
std::vector<TextEdit> proofEdits(const Outline& outline, const Printing& printing,
                                 const Freed& freed);

std::string applyEdits(std::string_view source, const std::vector<TextEdit>& edits);

}  // namespace golf
