#include "shrink/formulas.hpp"

#include <future>

#include "find/finder.hpp"
#include "rewrites/toolkit.hpp"
#include "syntax/parser.hpp"

namespace golf {
namespace {

constexpr std::size_t kShortest = 4;
constexpr std::size_t kMostInputs = 3;
constexpr std::size_t kBankBytes = std::size_t{100} << 20;
/// A longer expression gets more time: so much for each byte, up to so many bytes.
constexpr std::chrono::milliseconds kTimePerByte{4};
constexpr std::size_t kLongest = 60;
constexpr std::size_t kLongestShortcut = 26;

bool isTable(const Program& program, const Tree& tree) {
    const Symbol& symbol = program.symbolOf(tree);
    return is(tree, {Form::String, Form::Word}) ||
           (symbol.isPlain(Form::Variable) && !symbol.isParameter() &&
            !isNothing(symbol.declaration->node->value()) && !program.isEverChanged(symbol));
}

/// Adds the numbers from which the expression is computed. False if there are other inputs.
bool addInputs(const Program& program, const Tree& tree, Trees& inputs) {
    if (isConstant(tree)) return true;
    Trees parts = tree->parts;
    if (is(tree, Form::Call)) parts = tree->arguments();
    if (is(tree, Form::Cast) || (is(tree, Form::Index) && isTable(program, tree->left()))) {
        parts = {tree->operand()};
    }
    if (is(tree, Form::Index) && isTable(program, tree->right())) parts = {tree->left()};
    const bool leaf = is(tree, Form::Name) || is(tree, Form::Member) ||
                      is(tree, Form::Prefix, "*") || (is(tree, Form::Index) && parts.size() > 1) ||
                      calledName(tree)[0] == '.';
    if (!leaf) {
        return allOf(parts, [&](const Tree& part) { return addInputs(program, part, inputs); });
    }
    if (!anyOf(inputs, [&](const Tree& known) { return same(known, tree); })) {
        inputs.push_back(tree);
    }
    return program.typeOf(tree)->isInteger();
}

bool isComputation(const Program& program, const Site& site) {
    return (site.role == Role::Value || site.role == Role::Truth) && isExpression(site.node) &&
           program.typeOf(site.node)->isInteger() && isPure(program, site.node);
}

Watches watchesFor(const Program& program) {
    Watches watches;
    for (const Site& site : program.sites()) {
        if (!isComputation(program, site)) continue;
        Watch watch;
        if (!addInputs(program, site.node, watch.inputs) || watch.inputs.empty() ||
            watch.inputs.size() > kMostInputs) {
            continue;
        }
        if (sizeOf(program, site.node) >= kShortest && !same(watch.inputs[0], site.node)) {
            watches[site.node] = watch;
        }
    }
    return watches;
}

/// Each test and each whole expression is watched against one or two variables that spare it one
/// of its own.
Watches watchesByOthers(const Program& program, std::mt19937& random) {
    Watches watches;
    for (const Site& site : program.sites()) {
        if (!isComputation(program, site) ||
            (site.role != Role::Truth && isComputation(program, *site.parent))) {
            continue;
        }
        Sites visible = visibleAt(program, site);
        std::shuffle(visible.begin(), visible.end(), random);
        const std::size_t room = 1 + random() % 2;
        Watch watch;
        bool spares = false;
        for (const Site* each : visible) {
            const Tree& name = each->node->name();
            if (watch.inputs.size() < room && program.typeOf(name)->isInteger()) {
                watch.inputs.push_back(name);
            } else {
                spares = spares || mentions(site.node, name->symbol) > 0;
            }
        }
        if (spares && !watch.inputs.empty()) watches[site.node] = watch;
    }
    return watches;
}

/// Runs the trials. Returns the watched sites that depend on their inputs alone, in a random order.
Sites tables(const Program& program, Trials& trials, Watches& watches, std::mt19937& random) {
    if (watches.empty() || trials.watch(program, watches) != Outcome::Passed) return {};
    Sites sites = within(program.sites()[0], [&](const Site& site) {
        return watches.count(site.node) != 0 && watches[site.node].isTable();
    });
    std::shuffle(sites.begin(), sites.end(), random);
    return sites;
}

std::string inputName(std::size_t index) {
    return {static_cast<char>('x' + index)};
}

/// The shortest formula under `length` that is found in time, or an empty one.
std::string searched(const Watch& watch, bool truthy, std::size_t length, Clock::time_point end) {
    std::vector<std::string> names;
    while (names.size() < watch.inputs.size()) names.push_back(inputName(names.size()));
    std::vector<find::Pair> pairs;
    for (const auto& [inputs, value] : watch.values) {
        pairs.push_back({{inputs.begin(), inputs.end()}, static_cast<int>(value)});
    }
    const find::Table table(names, pairs, truthy ? find::Match::Truthy : find::Match::Exact);
    std::string best;
    find::Race race(
        table, [&](const std::string& text) { best = text; }, static_cast<int>(length));
    const Clock::time_point start = Clock::now();
    find::Effort effort;
    effort.bankBytes = kBankBytes;
    effort.bankIsEnough = [&](int) { return Clock::now() > start + (end - start) / 3; };
    std::future<void> search =
        std::async(std::launch::async, [&] { find::findFormulas(race, effort, [](int) {}); });
    search.wait_until(end);
    race.end();
    search.get();
    return best;
}

Tree withInputs(const std::string& formula, const Trees& inputs) {
    const Tree file = Parser(significant("int x,y,z,w=" + formula + ";"), false, false).file();
    return transform(file->parts.back()->value(), [&](const Tree& node) {
        return is(node, Form::Name) ? inputs.at(node->text[0] - 'x') : nullptr;
    });
}

}  // namespace

Edit FormulaSeeker::edit(const Site& site, const Watch& watch, std::size_t length, bool maySearch) {
    const bool truthy = site.role == Role::Truth;
    const auto key = std::pair(truthy, watch.values);
    if (answers_.count(key) == 0 && maySearch) {
        answers_[key] = searched(watch, truthy, length,
                                 Clock::now() + kTimePerByte * std::min(length, kLongest));
    }
    if (answers_.count(key) == 0 || answers_[key].empty()) return {};
    Edit edit = guess(site.node, withInputs(answers_[key], watch.inputs));
    edit.rewrite = kFormulas;
    return edit;
}

Edits FormulaSeeker::edits(const Program& program, Trials& trials, std::mt19937& random,
                           Clock::time_point end) {
    Watches watches = watchesFor(program);
    Edits edits;
    for (const Site* site : tables(program, trials, watches, random)) {
        const bool lookup = contains(site->node, [&](const Tree& node) {
            return (is(node, Form::Call) && node->callee()->symbol != 0) ||
                   (is(node, Form::Index) && node->left()->symbol != 0 &&
                    isTable(program, node->left()));
        });
        const std::size_t length = lookup ? kLongest : sizeOf(program, site->node) + 1;
        const Edit found = edit(*site, watches[site->node], length, Clock::now() < end);
        if (!found.changes.empty()) edits.push_back(found);
    }
    return edits;
}

Edit FormulaSeeker::shortcut(const Program& program, Trials& trials, std::mt19937& random) {
    Watches watches = watchesByOthers(program, random);
    const Sites sites = tables(program, trials, watches, random);
    return sites.empty() ? Edit{}
                         : edit(*sites[0], watches[sites[0]->node], kLongestShortcut, true);
}

}  // namespace golf
