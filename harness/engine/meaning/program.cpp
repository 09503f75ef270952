#include "meaning/program.hpp"

#include <algorithm>

#include "syntax/library.hpp"

namespace golf {
namespace {

std::size_t nodeCount(const Tree& tree) {
    std::size_t count = 1;
    for (const Tree& part : tree->parts) count += nodeCount(part);
    return count;
}

/// cin>>a>>b, as against a shift.
bool readsInput(const Tree& tree) {
    return is(tree, Form::Binary, ">>") ? readsInput(tree->left())
                                        : tree->symbol == 0 && tree->text == "cin";
}

Role roleInOperation(const Site& site, std::size_t index) {
    const Tree& node = site.node;
    if (is(node, Form::Choice)) {
        // The branches of a?b:c are used as the whole is, but cannot be statements.
        if (index > 0) return site.isDiscarded() ? Role::Unused : site.role;
        // In a?:b the test is also the result.
        return isNothing(node->yes()) && !site.isTestedAtMost() ? Role::Value : Role::Truth;
    }
    // In `a&&b;` nothing reads b.
    if (is(node, Form::Binary, "&& ||")) {
        return index > 0 && site.isDiscarded() ? Role::Unused : Role::Truth;
    }
    if (is(node, Form::Binary)) {
        // The a of a=b, and of cin>>a.
        return (index == 0 ? isAssignment(node) : readsInput(node)) ? Role::Place : Role::Value;
    }
    // sizeof a asks for the type of a, which a rewrite might change.
    if (node->text == "sizeof") return Role::Fixed;
    if (node->text == "!") return Role::Truth;
    return isStep(node) || node->text == "&" ? Role::Place : Role::Value;
}

Role roleInExpression(const Site& site, std::size_t index) {
    switch (site.node->form) {
        case Form::Prefix:
        case Form::Postfix:
        case Form::Binary:
        case Form::Choice:
            return site.role == Role::Fixed ? Role::Fixed : roleInOperation(site, index);
        // The f of f(a), and the T of (T)a and T{a}.
        case Form::Call:
        case Form::Cast:
        case Form::Braces:
            return index == 0 ? Role::Fixed : Role::Value;
        case Form::Member:
            return index == 0 ? Role::Value : Role::Fixed;
        case Form::Index:
        case Form::Brackets:
            return Role::Value;
        default:
            return Role::Fixed;
    }
}

/// How the site uses its part of that index.
Role roleOfPart(const Site& site, std::size_t index) {
    const Tree& node = site.node;
    const bool last = index + 1 == node->parts.size();
    switch (node->form) {
        case Form::Sequence:
            // a,b has the value of b.
            return last || site.role == Role::Statement ? site.role : Role::Unused;
        case Form::If:
        case Form::Do:
            return index == 0 ? Role::Truth : Role::Statement;
        case Form::Loop:
            if (index == 0) return Role::Truth;
            // The step must stay an expression.
            return last ? Role::Statement : Role::Unused;
        case Form::ForEach:
            if (index == 0) return Role::Fixed;
            return last ? Role::Statement : Role::Value;
        case Form::Switch:
        case Form::Block:
            return last ? Role::Statement : Role::Value;
        case Form::Function:
        case Form::Lambda:
            // A prototype has no body to rewrite.
            return last && !is(node->body(), Form::List) ? Role::Statement : Role::Fixed;
        case Form::Jump:
            // The operand of `goto a` is a label.
            return node->text == "return" ? Role::Value : Role::Fixed;
        case Form::Variable:
            // The extents and the value, as in a[n]={1}, but not the type or the name.
            return index >= 2 ? Role::Value : Role::Fixed;
        case Form::List:
            return site.role;
        default:
            return roleInExpression(site, index);
    }
}

/// The a of `int&r=a[i]`, `int*p=a+1`, `p=&a` and `for(int&r:a)`.
bool makesAlias(const Site& use) {
    const Site* place = &use;
    while (place->index == 0 && (is(place->parent->node, {Form::Index, Form::Member}) ||
                                 is(place->parent->node, Form::Binary, "+") ||
                                 is(place->parent->node, Form::Prefix, "&"))) {
        place = place->parent;
    }
    const Tree& user = place->parent->node;
    const Tree& variable = is(user, Form::ForEach) ? user->variable() : user;
    if (is(variable, Form::Variable) && !variable->text.empty()) return true;
    return is(place->node, Form::Prefix) && !is(user, Form::Call);
}

}  // namespace

const Site* Site::inside(Form form) const {
    const Site* site = parent;
    while (site != nullptr && !is(site->node, form)) site = site->parent;
    return site;
}

const Site* Site::under(Form form) const {
    return parent != nullptr && is(parent->node, form) ? parent : nullptr;
}

const Site* Site::listedBy() const {
    return under(Form::List) != nullptr ? parent->parent : nullptr;
}

const Site& Site::topLevel() const {
    return isTopLevel() ? *this : parent->topLevel();
}

const Site* Site::owner() const {
    const Site* lambda = inside(Form::Lambda);
    return lambda != nullptr ? lambda : inside(Form::Function);
}

Tree Site::sibling(long offset) const {
    if (under(Form::Sequence) == nullptr && under(Form::List) == nullptr) return nothing();
    const std::size_t at = index + offset;
    return at < parent->node->parts.size() ? parent->node->parts[at] : nothing();
}

bool Symbol::isPlain(Form form) const {
    const auto hidden = [](const Site* use) { return use->under(Form::Unread) != nullptr; };
    return declarations == 1 && !pinned && is(declaration->node, form) &&
           (form != Form::Variable || is(declaration->node->name(), Form::Name)) &&
           std::none_of(uses.begin(), uses.end(), hidden);
}

bool Symbol::isGlobal() const {
    return declaration != nullptr && declaration->isTopLevel();
}

bool Symbol::isParameter() const {
    const Site* lister = declaration != nullptr ? declaration->listedBy() : nullptr;
    return lister != nullptr && lister == declaration->owner();
}

Program::Program(const Tree& file, const Dialect& dialect) : dialect_(dialect) {
    // Sites point at each other, so the vector must never move.
    sites_.reserve(nodeCount(file));
    add(file, Role::Fixed, nullptr, 0);
    for (const Site& site : sites_) {
        if (site.node->symbol != 0) noteName(site);
    }
}

Tree Program::add(const Tree& node, Role role, const Site* parent, std::size_t index) {
    auto copy = std::make_shared<Node>(Node{
        node->form, node->text, {}, node->symbol, node->flags, static_cast<int>(sites_.size())});
    Site& site = sites_.emplace_back(Site{node, role, parent, index});
    copy->parts.reserve(node->parts.size());
    for (std::size_t i = 0; i < node->parts.size(); ++i) {
        copy->parts.push_back(add(node->parts[i], roleOfPart(site, i), &site, i));
    }
    site.end = sites_.data() + sites_.size();
    return site.node = copy;
}

void Program::noteName(const Site& site) {
    Symbol& symbol = symbols_[site.node->symbol];
    if (symbol.declarations == 0 && symbol.uses.empty()) {
        symbol.index = static_cast<int>(symbols_.size());
    }
    symbol.pinned |= (site.node->flags & kPinned) != 0;
    // A name in a structured binding lies one level down.
    const Site& whole = site.under(Form::List) != nullptr ? *site.parent : site;
    const Site* holder = whole.parent;
    // `a:` and `int a` declare the name, and anything else uses it.
    const bool declares =
        holder != nullptr &&
        (is(holder->node, Form::Label) ? holder->node->text.empty()
                                       : isDeclaration(holder->node) && whole.index == 1);
    if (!declares) {
        symbol.uses.push_back(&site);
        symbol.aliased = symbol.aliased || makesAlias(site);
    } else if (symbol.declaration == nullptr || !is(symbol.declaration->node, Form::Record)) {
        // A constructor has its record's name, but does not count as declaring it again.
        ++symbol.declarations;
        if (symbol.declaration == nullptr || !is(holder->node->body(), Form::List)) {
            symbol.declaration = holder;
        }
    }
}

const Site* Program::siteOf(const Tree& node) const {
    const auto place = static_cast<std::size_t>(node->place);
    return place < sites_.size() && sites_[place].node == node ? &sites_[place] : nullptr;
}

const Symbol& Program::symbolOf(const Tree& name) const {
    static const Symbol kNoSymbol;
    const auto found = symbols_.find(name->symbol);
    return found == symbols_.end() ? kNoSymbol : found->second;
}

const Tree& Program::recordOf(const Type* type) const {
    return symbols_.at(static_cast<int>(type->number)).declaration->node;
}

bool Program::changes(const Site& use) const {
    const Site* site = &use;
    const auto partOf = [&] {
        const Tree& above = site->parent->node;
        return site->index == 0 &&
               (is(above, Form::Index) || is(above, Form::Member) || is(above, Form::Prefix, "*"));
    };
    // a[i].b=1 changes a, so the question is what happens to the whole of a[i].b.
    while (site->role != Role::Place && partOf()) site = site->parent;
    const Site& parent = *site->parent;
    if (site->role == Role::Place || is(parent.node, Form::Unread)) return true;
    if (is(parent.node, Form::Call)) return changesArgument(parent, *site);
    // int&r=a and for(int&r:a) may change it later.
    const Tree& variable = is(parent.node, Form::ForEach) ? parent.node->variable() : parent.node;
    if (is(variable, Form::Variable) && variable->text.find('&') != std::string::npos) {
        return !hasWord(variable->type(), "const");
    }
    // An array that is used whole becomes a pointer, through which anything may happen.
    return typeOf(site->node)->sort == Sort::Array && !is(parent.node, Form::ForEach);
}

bool Program::changesArgument(const Site& call, const Site& argument) const {
    const std::string name = calledName(call.node);
    // a.f() changes a, unless f is known not to.
    if (argument.index == 0) {
        return is(argument.node, Form::Member) &&
               !among(name, ".size .length .empty .count .substr .c_str .find");
    }
    const Symbol& callee = symbolOf(call.node->callee());
    const Type* type = typeOf(argument.node);
    // The program's own f(a) may, if it takes a pointer or a reference that is not const.
    if (callee.isPlain(Form::Function)) {
        const Trees& parameters = callee.declaration->node->parameters()->parts;
        if (argument.index > parameters.size()) return true;
        const Tree& parameter = parameters[argument.index - 1];
        return (type->isAddress() || !parameter->text.empty()) &&
               !hasWord(parameter->type(), "const");
    }
    // Of the library, these take references, and the rest can write only through a pointer.
    if (name.empty() || among(name, "swap tie getline")) return true;
    return type->isAddress() && !hasTrait(name, kPure) && !among(name, "printf puts");
}

bool Program::isEverChanged(const Symbol& symbol) const {
    return std::any_of(symbol.uses.begin(), symbol.uses.end(),
                       [&](const Site* use) { return changes(*use); });
}

std::string calledName(const Tree& tree) {
    if (!is(tree, Form::Call)) return "";
    const bool method = is(tree->callee(), Form::Member);
    const Tree& name = method ? tree->callee()->right() : tree->callee();
    return is(name, Form::Name) && name->symbol == 0 ? (method ? "." : "") + name->text : "";
}

bool isAssignment(const Tree& tree) {
    return is(tree, Form::Binary) && precedence(tree->text) == kAssignmentLevel;
}

bool isStep(const Tree& tree) {
    return is(tree, Form::Postfix) ||
           (is(tree, Form::Prefix) && (tree->text == "++" || tree->text == "--"));
}

bool isComparison(const Tree& tree) {
    const int level = is(tree, Form::Binary) ? precedence(tree->text) : 0;
    return level == kEqualityLevel || level == kRelationLevel;
}

bool hasWord(const Tree& words, std::string_view word) {
    return std::any_of(words->parts.begin(), words->parts.end(), [&](const Tree& each) {
        return is(each, Form::Word) && each->text == word;
    });
}

}  // namespace golf
