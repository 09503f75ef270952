#include "syntax/includes.hpp"

#include <algorithm>
#include <tuple>

#include "lex/headers.hpp"
#include "lex/lexer.hpp"

namespace golf {
namespace {

using Headers = std::set<std::string>;
constexpr std::string_view kEverything = "bits/stdc++.h";
constexpr std::size_t kBuiltinCost = 10;  // The bytes of "__builtin_".
constexpr std::size_t kMostHeaders = 3;   // More cost more than the one that has everything.

/// Tries every small set of headers that declares what is needed, and prices each.
class Planner {
  public:
    Planner(const Needs& needs, const Dialect& dialect) : needs_(needs), dialect_(dialect) {}

    std::vector<Includes> plan(const Headers& kept) {
        cover(needs_.begin(), kept, kept.size() + kMostHeaders);
        std::vector<Includes> all;
        for (const Headers& headers : covers_) all.push_back(priced(headers));
        std::stable_sort(all.begin(), all.end(),
                         [](const auto& a, const auto& b) { return a.cost < b.cost; });
        return all;
    }

  private:
    /// Whether a name may come from a header that only happens to have it, as puts from <ios>.
    [[nodiscard]] bool loose() const { return !dialect_.portable && !dialect_.isC; }

    [[nodiscard]] bool provided(const LibraryGroup& group, const Headers& headers) const {
        return std::any_of(headers.begin(), headers.end(), [&](const std::string& header) {
            return header == group.header || header == cppHeader(group.header) ||
                   (loose() && (header == kEverything || among(header, group.alsoIn)));
        });
    }

    /// Notes each way to add headers to `chosen` so that the needs from `next` on are met.
    void cover(Needs::const_iterator next, const Headers& chosen, std::size_t most) {
        if (next == needs_.end()) return static_cast<void>(covers_.insert(chosen));
        const LibraryGroup& group = *next++->first;
        // C can call puts undeclared, and C++ can call __builtin_puts, so those may go without.
        // Only gcc and clang know that an undeclared sqrt gives a double, and none knows atof.
        const bool misread =
            among(group.result, "double char*") &&
            (dialect_.compiler == CompilerName::Tcc || (group.traits & kBuiltin) == 0);
        const bool implicit =
            dialect_.isC && dialect_.implicitInt && (group.traits & kNoFunction) == 0 && !misread;
        const bool builtin = loose() && dialect_.extensions && (group.traits & kBuiltin) != 0;
        if (implicit || builtin || provided(group, chosen)) cover(next, chosen, most);
        if (provided(group, chosen) || (loose() && chosen.size() == most)) return;
        // <cstdio> is shorter than <stdio.h>, but only the latter is sure to be global.
        Headers options{loose() ? cppHeader(group.header) : std::string(group.header)};
        if (loose()) options.emplace(kEverything);
        for (const Token& other : significant(loose() ? group.alsoIn : "")) {
            options.insert(other.text);
        }
        for (const std::string& option : options) {
            Headers more = chosen;
            more.insert(option);
            cover(next, more, most);
        }
    }

    [[nodiscard]] Includes priced(const Headers& headers) const {
        Includes includes;
        for (const std::string& header : headers) {
            includes.lines += (dialect_.extensions ? "#import<" : "#include<") + header + ">\n";
        }
        includes.cost = includes.lines.size();
        for (const auto& [group, uses] : needs_) {
            if (dialect_.isC || provided(*group, headers)) continue;
            includes.builtins.insert(group);
            includes.cost += kBuiltinCost * uses;
        }
        return includes;
    }

    const Needs& needs_;
    const Dialect& dialect_;
    std::set<Headers> covers_;
};

}  // namespace

const std::vector<Includes>& includeChoices(const Needs& needs, const Headers& kept,
                                            const Dialect& dialect) {
    using Key = std::tuple<Needs, Headers, bool, bool, bool, bool, CompilerName>;
    // Every candidate is priced, and nearly all of them need what the last one did.
    static std::map<Key, std::vector<Includes>> known;
    auto& choices = known[{needs, kept, dialect.isC, dialect.portable, dialect.implicitInt,
                           dialect.extensions, dialect.compiler}];
    if (choices.empty()) choices = Planner(needs, dialect).plan(kept);
    return choices;
}

}  // namespace golf
