// Rewrites that need only tokens, so they serve source that the parser cannot read too.
#pragma once

#include <set>

#include "lex/lexer.hpp"

namespace golf {

struct Options {
    bool portable = false;
    bool withoutPrint = false;
    /// The source that follows a function answer. Its names cannot be changed.
    std::string driver;
    bool implicitDeclarations = false;  ///< As in C, a function can be called without its header.
};

struct Candidate {
    std::string rewrites;  ///< Their names, with commas between.
    std::string source;
    bool sure = false;
};

using Candidates = std::vector<Candidate>;

constexpr std::string_view kSpaces = "spaces and comments";
constexpr std::string_view kNames = "short names";
constexpr std::string_view kNamespace = "namespace std";
constexpr std::string_view kDeletions = "deleted tokens";
constexpr std::string_view kMacros = "expanded macros";
constexpr std::string_view kHeaders = "headers";

/// The tokens of a source, with the spaces in its preprocessor lines removed.
std::vector<Token> stripped(std::string_view source);

/// First every name at once, then each name alone.
Candidates shortNames(const std::vector<Token>& tokens, const Options& options);
Candidates namespaceChoices(const std::vector<Token>& tokens);
Candidates expandedMacros(const std::vector<Token>& tokens);
Candidates deletions(const std::vector<Token>& tokens);
/// The shortest sets of headers that may serve, shortest first. Only a plain build can tell.
Candidates headerChoices(const std::vector<Token>& tokens, const Options& options);

}  // namespace golf
