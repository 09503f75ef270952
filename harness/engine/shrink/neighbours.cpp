#include "shrink/neighbours.hpp"

#include <algorithm>

#include "meaning/reader.hpp"
#include "rewrites/certainty.hpp"
#include "rewrites/rewrite.hpp"
#include "shrink/tokens.hpp"
#include "syntax/parser.hpp"
#include "syntax/printer.hpp"

namespace golf {
namespace {

/// The number of candidates times their size.
constexpr std::size_t kMostBytes = 3'000'000;

std::size_t unreadCount(const std::string& source, const Dialect& dialect) {
    std::size_t count = 0;
    visit(Parser(significant(source), dialect.isC, false).file(),
          [&](const Tree& node) { count += is(node, Form::Unread) ? 1 : 0; });
    return count;
}

}  // namespace

Candidates neighbours(const std::string& source, const Options& options, long slack,
                      unsigned seed) {
    const Dialect& dialect = options.dialect;
    const Program program(read(source, dialect), dialect);
    const Edits edits = allEdits(program);
    const std::size_t most = kMostBytes / (source.size() + 1);
    std::mt19937 random(seed);
    const long limit = cost(program.file(), options) + slack;
    const long errors = typeErrors(program);
    Candidates found{{print(program.file(), dialect), {std::string(kHeaders)}, true}};
    for (std::size_t i = 0; i < edits.size(); ++i) {
        if (random() % edits.size() >= most || (options.sureOnly && !edits[i].sure)) continue;
        const Tree file = applied(program, edits[i]);
        if (cost(file, options) > limit || typeErrors(Program(file, dialect)) > errors) continue;
        found.push_back({print(file, dialect), {}, edits[i].sure, false, static_cast<long>(i)});
        addNotes(edits[i], found.back().notes);
    }
    if (options.sureOnly) return found;
    const std::size_t unread = unreadCount(source, dialect);
    const Candidates shorter = deletions(source, options);
    for (const Candidate& each : shorter) {
        if (random() % shorter.size() < most / 4 && unreadCount(each.source, dialect) <= unread) {
            found.push_back(each);
        }
    }
    return found;
}

Candidates merged(const std::string& source, const Options& options,
                  const std::vector<long>& edits) {
    const Program program(read(source, options.dialect), options.dialect);
    const Edits all = allEdits(program);
    Edit together;
    std::vector<std::string> notes;
    Candidates found;
    for (const long place : edits) {
        const Edit& edit = all.at(place);
        if (overlap(program, together, edit)) continue;
        together.changes.insert(together.changes.end(), edit.changes.begin(), edit.changes.end());
        addNotes(edit, notes);
        found.push_back({print(applied(program, together), options.dialect), notes});
    }
    return found;
}

}  // namespace golf
