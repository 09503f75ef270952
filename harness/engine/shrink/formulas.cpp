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

Watches watchesFor(const Program& program) {
    Watches watches;
    for (const Site& site : program.sites()) {
        const bool valued = site.role == Role::Value || site.role == Role::Truth;
        if (!valued || !isExpression(site.node) || !program.typeOf(site.node)->isInteger() ||
            !isPure(program, site.node)) {
            continue;
        }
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

Edits FormulaSeeker::edits(const Program& program, Trials& trials, std::mt19937& random,
                           Clock::time_point end) {
    Watches watches = watchesFor(program);
    if (watches.empty() || trials.watch(program, watches) != Outcome::Passed) return {};
    Sites sites = within(program.sites()[0], [&](const Site& site) {
        return watches.count(site.node) != 0 && watches[site.node].isTable();
    });
    std::shuffle(sites.begin(), sites.end(), random);
    Edits edits;
    for (const Site* site : sites) {
        const Watch& watch = watches[site->node];
        const bool truthy = site->role == Role::Truth;
        const bool lookup = contains(site->node, [&](const Tree& node) {
            return (is(node, Form::Call) && node->callee()->symbol != 0) ||
                   (is(node, Form::Index) && node->left()->symbol != 0 &&
                    isTable(program, node->left()));
        });
        const std::size_t length = lookup ? kLongest : sizeOf(program, site->node) + 1;
        const auto key = std::pair(truthy, watch.values);
        if (answers_.count(key) == 0 && Clock::now() < end) {
            answers_[key] = searched(watch, truthy, length,
                                     Clock::now() + kTimePerByte * std::min(length, kLongest));
        }
        if (answers_.count(key) == 0 || answers_[key].empty()) continue;
        edits.push_back(guess(site->node, withInputs(answers_[key], watch.inputs)));
        edits.back().rewrite = kFormulas;
    }
    return edits;
}

}  // namespace golf
