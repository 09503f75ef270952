// A program that the search proposes, and what it costs.
#pragma once

#include "rewrites/edit.hpp"

namespace golf {

/// The cost of one counted byte. Where the rank is without print, a free byte costs 1.
constexpr long kByte = 20;

struct Define {
    std::string name, body, line;
    /// The body is a string, which is also cut out of longer ones.
    bool cutsStrings = false;
};

struct Options {
    Dialect dialect;
    bool withoutPrint = false;
    std::string driver;
    /// Nothing can test a guess well enough, so only edits that keep the meaning are made.
    bool sureOnly = false;
    /// A cost counts on each of these that would pay, though the tree has them written out.
    std::vector<Define> macros = {};
};

struct Candidate {
    std::string source;
    /// The names of the rewrites that gained on the way to it.
    std::vector<std::string> notes;
    bool sure = false;
    /// It has passed every trial in the model.
    bool modelled = false;
    /// Its place in allEdits, if it is one edit away.
    long edit = -1;
};
using Candidates = std::vector<Candidate>;

long cost(const std::string& source, const Options& options);
long cost(const Tree& file, const Options& options);
void addNotes(const Edit& edit, std::vector<std::string>& notes);

}  // namespace golf
