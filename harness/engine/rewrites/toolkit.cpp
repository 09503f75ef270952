#include "rewrites/toolkit.hpp"

#include <climits>
#include <map>
#include <utility>

#include "syntax/printer.hpp"

namespace golf {
namespace {

class Sum {
  public:
    explicit Sum(const Program& program) : program_(program) {}

    void add(const Tree& tree, long times) {
        const std::optional<long> value = valueOf(tree);
        const Type* type = program_.typeOf(tree);
        valid = valid && type->isInteger() && !type->isUnsigned() && std::abs(times) < SHRT_MAX;
        if (!valid) return;
        if (value && type->fitsInt()) {
            constant += times * *value;
        } else if (is(tree, Form::Binary, "+ -") && program_.typeOf(tree->left())->isInteger()) {
            add(tree->left(), times);
            add(tree->right(), tree->text == "+" ? times : -times);
        } else if (is(tree, Form::Prefix, "- ~")) {
            add(tree->operand(), -times);
            constant -= tree->text == "~" ? times : 0;
        } else if (!is(tree, Form::Binary, "*") ||
                   !(addProduct(tree->left(), tree->right(), times) ||
                     addProduct(tree->right(), tree->left(), times))) {
            addTerm(tree, times);
        }
    }

    /// The terms of this sign, or with 0 all of them, and then a constant.
    [[nodiscard]] Tree written(int sign, long last) const {
        Tree whole;
        for (const int pass : {1, -1}) {
            if (pass < 0 && sign == 0 && !whole && last > 0) whole = number(std::exchange(last, 0));
            for (const auto& [term, times] : terms_) {
                if (times * pass <= 0 || pass == -sign) continue;
                const Tree scaled =
                    times == pass ? term : binary(term, "*", number(std::abs(times)));
                const bool adds = pass > 0 || sign != 0;
                whole = whole ? binary(whole, adds ? "+" : "-", scaled) : signedAs(scaled, adds);
            }
        }
        if (!whole) return number(last);
        return last == 0 ? whole : binary(whole, last > 0 ? "+" : "-", number(std::abs(last)));
    }

    long constant = 0;
    bool valid = true;

  private:
    static Tree signedAs(const Tree& tree, bool positive) {
        return positive ? tree : prefix("-", tree);
    }

    bool addProduct(const Tree& factor, const Tree& other, long times) {
        const std::optional<long> value = valueOf(factor);
        if (!value || !program_.typeOf(factor)->fitsInt()) return false;
        add(other, times * *value);
        return true;
    }

    void addTerm(const Tree& tree, long times) {
        for (auto& [term, count] : terms_) {
            if (same(term, tree) && isPure(program_, tree)) {
                return static_cast<void>(count += times);
            }
        }
        terms_.emplace_back(tree, times);
    }

    const Program& program_;
    std::vector<std::pair<Tree, long>> terms_;
};

}  // namespace

Trees slice(const Trees& all, std::size_t begin, std::size_t end) {
    end = std::min(end, all.size());
    return {all.begin() + static_cast<long>(std::min(begin, end)),
            all.begin() + static_cast<long>(end)};
}

Trees joined(Trees first, const Trees& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

bool isBoolean(const Program& program, const Tree& tree) {
    if (is(tree, Form::Binary, "& | ^ *")) {
        return isBoolean(program, tree->left()) && isBoolean(program, tree->right());
    }
    return isComparison(tree) || is(tree, Form::Prefix, "!") || is(tree, Form::Binary, "&& ||") ||
           program.typeOf(tree)->sort == Sort::Bool;
}

bool isZero(const Tree& tree) {
    return valueOf(tree) == 0 || is(tree, Form::Word, "false");
}

Tree negated(const Tree& tree) {
    static const std::map<std::string, std::string> kOpposites{
        {"<", ">="}, {">", "<="}, {"<=", ">"}, {">=", "<"}, {"==", "!="}, {"!=", "=="}};
    if (is(tree, Form::Prefix, "!")) return tree->operand();
    if (isComparison(tree)) return withText(tree, kOpposites.at(tree->text));
    if (is(tree, Form::Binary, "&& ||")) {
        return binary(negated(tree->left()), tree->text == "&&" ? "||" : "&&",
                      negated(tree->right()));
    }
    return prefix("!", tree);
}

Tree gathered(const Program& program, const Tree& tree) {
    Sum sum(program);
    if (isComparison(tree)) {
        sum.add(tree->left(), 1);
        sum.add(tree->right(), -1);
    } else {
        sum.add(tree, 1);
    }
    if (!sum.valid || std::abs(sum.constant) >= INT_MAX) return tree;
    if (!isComparison(tree)) return sum.written(0, sum.constant);
    const Tree left = sum.written(1, 0);
    return isZero(left) ? binary(number(sum.constant), tree->text, sum.written(-1, 0))
                        : binary(left, tree->text, sum.written(-1, -sum.constant));
}

Tree substituteGathered(const Program& program, const Tree& tree, int symbol, const Tree& value) {
    if (tree->symbol == symbol) return value;
    if (mentions(tree, symbol) == 0) return tree;
    Node copy = *tree;
    for (Tree& part : copy.parts) part = substituteGathered(program, part, symbol, value);
    const bool linear =
        isComparison(tree) || is(tree, Form::Binary, "+ -") || is(tree, Form::Prefix, "- ~");
    return linear ? gathered(program, make(copy)) : make(copy);
}

Tree withFreshNames(const Tree& tree) {
    std::map<int, Tree> fresh;
    visit(tree, [&](const Tree& node) {
        if (!is(node, Form::Variable) && !is(node, Form::Label)) return;
        visit(is(node, Form::Label) ? node->operand() : node->name(), [&](const Tree& name) {
            if (name->symbol != 0 && node->text != "case") {
                fresh[name->symbol] = freshName(name->text);
            }
        });
    });
    return transform(tree, [&](const Tree& node) {
        return fresh.count(node->symbol) != 0 ? fresh[node->symbol] : nullptr;
    });
}

Tree wordsFor(const Type* type) {
    static const std::map<Sort, std::string> kWords{
        {Sort::Bool, "bool"},         {Sort::Char, "char"}, {Sort::Int, "int"},
        {Sort::Unsigned, "unsigned"}, {Sort::Long, "long"}, {Sort::UnsignedLong, "unsigned long"},
        {Sort::Real, "double"}};
    if (kWords.count(type->sort) != 0) return typeNamed(kWords.at(type->sort));
    if (type->sort != Sort::Library) return nullptr;
    Trees arguments;
    for (const Type* each : type->arguments) {
        if (type->name != "string") arguments.push_back(wordsFor(each));
    }
    if (type->name == "array") arguments.push_back(number(type->number));
    if (anyOf(arguments, [](const Tree& each) { return each == nullptr; })) return nullptr;
    return make(Form::Words, "", {libraryName(type->name, arguments)});
}

std::size_t sizeOf(const Program& program, const Tree& tree) {
    Printer printer(program.dialect(), Printer::Names::OneByte);
    printer.expression(tree);
    return lengthOf(printer.text(), program.dialect());
}

const Symbol* plainVariable(const Program& program, const Site& site) {
    if (!is(site.node, Form::Variable) || site.inside(Form::Enum) != nullptr) return nullptr;
    const Symbol& symbol = program.symbolOf(site.node->name());
    const bool member = site.parent->under(Form::Record) != nullptr ||
                        site.parent->under(Form::Template) != nullptr;
    return symbol.isPlain(Form::Variable) && !member ? &symbol : nullptr;
}

const Site& scopeOf(const Site& variable) {
    if (variable.role == Role::Statement && variable.under(Form::Sequence) == nullptr) {
        return variable;
    }
    return variable.listedBy() != nullptr ? *variable.listedBy() : *variable.parent;
}

Sites visibleAt(const Program& program, const Site& site) {
    Sites found;
    for (const Site* each = program.sites().data(); each != &site; ++each) {
        const bool named = is(each->node, Form::Variable) && each->node->name()->symbol != 0;
        if (named && !each->holds(&site) && scopeOf(*each).holds(&site)) found.push_back(each);
    }
    return found;
}

Trees membersOf(const Tree& record, Form form) {
    Trees found;
    std::copy_if(record->body()->parts.begin(), record->body()->parts.end(),
                 std::back_inserter(found), [&](const Tree& each) { return is(each, form); });
    return found;
}

bool isConstructor(const Tree& record, const Tree& function) {
    return same(function->name(), record->name()) && function->text.empty();
}

Trees calleesFirst(Trees functions) {
    Trees ordered;
    while (!functions.empty()) {
        auto next = std::find_if(functions.begin(), functions.end(), [&](const Tree& each) {
            return !anyOf(functions, [&](const Tree& other) {
                return other != each && mentions(each->body(), other->name()->symbol) > 0;
            });
        });
        if (next == functions.end()) next = functions.begin();
        ordered.push_back(*next);
        functions.erase(next);
    }
    return ordered;
}

std::optional<long> pickedPart(const Program& program, const Tree& user) {
    if (is(user, Form::Index)) return valueOf(user->right());
    if (calledName(user) == "get" && user->callee()->parts.size() == 1) {
        return valueOf(user->callee()->parts[0]);
    }
    if (!is(user, Form::Member)) return std::nullopt;
    const Site* field = program.symbolOf(user->right()).declaration;
    if (field == nullptr) {
        return among(user->right()->text, "first second")
                   ? std::optional<long>(user->right()->text == "first" ? 0 : 1)
                   : std::nullopt;
    }
    if (field->listedBy() == nullptr) return std::nullopt;
    const Trees fields = membersOf(field->listedBy()->node, Form::Variable);
    const auto found = std::find(fields.begin(), fields.end(), field->node);
    return found == fields.end() ? std::nullopt : std::optional<long>(found - fields.begin());
}

bool startsAtZero(const Site& variable) {
    const Tree& words = variable.node->type();
    return variable.owner() == nullptr && variable.inside(Form::Record) == nullptr &&
           !hasWord(words, "const") && !hasWord(words, "constexpr") && !hasWord(words, "auto");
}

Tree restAfter(const Site& variable) {
    return sequence(slice(variable.parent->node->parts, variable.index + 1));
}

bool isLocal(const Site& variable) {
    return is(variable.node, Form::Variable) && variable.role == Role::Statement &&
           !hasWord(variable.node->type(), "static");
}

bool inRecursion(const Program& program, const Site& site) {
    const Site* function = site.inside(Form::Function);
    if (function == nullptr) return false;
    const Symbol& symbol = program.symbolOf(function->node->name());
    return symbol.declarations > 1 ||
           anyOf(symbol.uses, [&](const Site* use) { return function->holds(use); });
}

const Site* statementOf(const Site& site) {
    const Site* above = &site;
    while (above != nullptr && !above->isDiscarded()) above = above->parent;
    return above;
}

const Site* loopAround(const Site& item) {
    return item.under(Form::Sequence) != nullptr ? item.parent->under(Form::Loop) : nullptr;
}

const Site* methodOn(const Site& object) {
    const Site* member = object.index == 0 ? object.under(Form::Member) : nullptr;
    const Site* whole =
        member != nullptr && member->index == 0 ? member->under(Form::Call) : nullptr;
    return whole != nullptr && !calledName(whole->node).empty() ? whole : nullptr;
}

Sites within(const Site& site, const std::function<bool(const Site&)>& test) {
    Sites found;
    for (const Site* each = &site; each != site.end; ++each) {
        if (test(*each)) found.push_back(each);
    }
    return found;
}

}  // namespace golf
