#include "find/table.hpp"

#include <algorithm>
#include <map>

namespace golf::find {
namespace {

std::vector<Long> outputsOf(const std::vector<Pair>& pairs) {
    std::vector<Long> outputs(pairs.size());
    for (std::size_t i = 0; i < pairs.size(); ++i) outputs[i] = pairs[i].output;
    return outputs;
}

// One pair of each output, then a second of each, and so on. Most formulas give 0, so it is last.
std::vector<Pair> dealt(const std::vector<Pair>& pairs) {
    std::map<int, int> seen;
    std::multimap<std::pair<int, bool>, Pair> order;
    for (const Pair& pair : pairs) order.insert({{seen[pair.output]++, pair.output == 0}, pair});
    std::vector<Pair> result;
    result.reserve(order.size());
    for (const auto& entry : order) result.push_back(entry.second);
    return result;
}

}  // namespace

Table::Table(std::vector<std::string> names, std::vector<Pair> pairs, Match match, int modulus)
    : names_(std::move(names)), pairs_(std::move(pairs)), match_(match), modulus_(modulus) {
    const auto reduce = [&] {
        const std::vector<Long> outputs = reduced(outputsOf(pairs_));
        for (std::size_t i = 0; i < size(); ++i) pairs_[i].output = static_cast<int>(outputs[i]);
    };
    reduce();
    pairs_ = dealt(pairs_);
    reduce();  // Classes are numbered by their order.
}

std::vector<Long> Table::reduced(std::vector<Long> values) const {
    std::map<Long, Long> classes;
    for (Long& value : values) {
        if (match_ == Match::Truthy) value = bit(value != 0);
        if (match_ == Match::Modulo) value = (value % modulus_ + modulus_) % modulus_;
        if (match_ == Match::Distinct) value = classes.emplace(value, classes.size()).first->second;
    }
    return values;
}

bool Table::accepts(const Formula& formula) const {
    std::vector<Long> values;
    for (const Pair& pair : pairs_) {
        const std::optional<Long> value = evaluate(formula, pair.inputs);
        if (!value) return false;
        values.push_back(*value);
    }
    return reduced(values) == outputsOf(pairs_);
}

Formula Table::chainOfTests() const {
    const int commonest = pairs_.back().output;
    Formula chain = constant(commonest);
    for (const Pair& pair : pairs_) {
        if (pair.output == commonest) continue;
        Formula differs;
        for (std::size_t i = 0; i < names_.size(); ++i) {
            Formula test = variable(static_cast<int>(i), names_[i]);
            if (pair.inputs[i] != 0) test = applied(Op::Xor, {test, constant(pair.inputs[i])});
            differs = i == 0 ? test : applied(Op::Or, {differs, test});
        }
        chain = applied(Op::Choice, {differs, chain, constant(pair.output)});
    }
    return chain;
}

}  // namespace golf::find
