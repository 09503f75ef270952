#include "syntax/naming.hpp"

#include <algorithm>
#include <map>

#include "syntax/library.hpp"

namespace golf {
namespace {

constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_";
constexpr int kEverywhere = -1;

struct Use {
    Tree name;
    int item;  ///< The one item of the file that has it, or kEverywhere.
    int count;
};

/// a to z, A to Z and _, and then aa, ab and so on.
std::string nthName(std::size_t index) {
    const std::string last(1, kLetters[index % kLetters.size()]);
    return index < kLetters.size() ? last : nthName(index / kLetters.size() - 1) + last;
}

/// Names the symbols of one item of the file, or with kEverywhere, the shared ones.
void assign(const std::vector<Use>& uses, int item, std::set<std::string>& taken,
            Spellings& spellings) {
    const auto tryAll = [&](const auto& wanted) {
        for (const Use& use : uses) {
            if (use.item != item || spellings.count(use.name->symbol) != 0) continue;
            const std::string name = wanted(use.name->text);
            if (!name.empty() && taken.insert(name).second) spellings[use.name->symbol] = name;
        }
    };
    // So that the golfer still knows the program: i stays i, and then total becomes t.
    tryAll([](const std::string& old) { return old.size() == 1 ? old : ""; });
    tryAll([](const std::string& old) { return old[0] == '_' ? "" : old.substr(0, 1); });
    std::size_t next = 0;
    tryAll([&](const std::string&) {
        while (taken.count(nthName(next)) != 0 || isKeyword(nthName(next))) ++next;
        return nthName(next);
    });
}

}  // namespace

Spellings shortNames(const Tree& file, const Dialect& dialect) {
    std::set<std::string> taken = dialect.needed;
    std::vector<Use> uses;
    std::map<int, std::size_t> places;
    for (int item = 0; item < static_cast<int>(file->parts.size()); ++item) {
        const Tree& top = file->parts[item];
        visit(top, [&](const Tree& node) {
            if (!is(node, Form::Name)) return;
            // A library name or a pinned one keeps its spelling, which no other may then hide.
            if (node->symbol == 0 || (node->flags & kPinned) != 0) {
                return static_cast<void>(taken.insert(node->text));
            }
            if (places.emplace(node->symbol, uses.size()).second) uses.push_back({node, item, 0});
            Use& use = uses[places[node->symbol]];
            ++use.count;
            const bool local =
                (is(top, Form::Function) && mentions(top->name(), node->symbol) == 0) ||
                is(top, Form::Lambda);
            if (use.item != item || !local) use.item = kEverywhere;
        });
    }
    // Should the letters run out, the names that stand most often have had theirs.
    std::stable_sort(uses.begin(), uses.end(),
                     [](const Use& a, const Use& b) { return a.count > b.count; });
    Spellings spellings;
    assign(uses, kEverywhere, taken, spellings);
    for (int item = 0; item < static_cast<int>(file->parts.size()); ++item) {
        // Each function starts again, since its locals never meet another's.
        std::set<std::string> here = taken;
        assign(uses, item, here, spellings);
    }
    return spellings;
}

}  // namespace golf
