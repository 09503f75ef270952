// Changes what a variable holds, or does without it.
#include <set>

#include "rewrites/toolkit.hpp"

namespace golf {
namespace {

/// A variable that never changes gives way to its value.
///     int x=b*2;c=x+1;
///  => c=b*2+1;
Edits inlinedVariable(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    if (symbol == nullptr || symbol->uses.empty() || symbol->isParameter()) return {};
    const Tree& value = site.node->value();
    const bool alias = site.node->text == "&";
    if (!isExpression(value) || is(value, Form::Lambda) ||
        (!alias && program.isEverChanged(*symbol))) {
        return {};
    }
    if (is(value, Form::Braces) &&
        !(symbol->uses.size() == 1 && symbol->uses[0]->under(Form::ForEach) != nullptr)) {
        return {};
    }
    Edit edit = replacing(site.node, nothing(), keepsValue(program, site.node, value));
    if (!isConstant(value)) {
        const Site* next =
            site.under(Form::Sequence) != nullptr ? program.siteOf(site.sibling(1)) : nullptr;
        const bool atOnce = next != nullptr && symbol->uses.size() == 1 &&
                            next->holds(symbol->uses[0]) && alwaysRuns(*symbol->uses[0], *next) &&
                            mayRunFirst(program, value, *symbol->uses[0], *next);
        edit.sure = edit.sure && (atOnce || isSteady(program, value, restAfter(site)));
    }
    for (const Site* use : symbol->uses) edit.replace(use->node, value);
    return {edit};
}

/// What is assigned goes straight to the next use of its variable, or to all that follow.
///     main(){int x;x=getchar(),cout<<x;}
///  ~> main(){int x;cout<<getchar();}
Edits forwardedValue(const Program& program, const Site& site) {
    const Tree& node = site.node;
    if (!isAssignment(node) || !is(node->left(), Form::Name) || site.role == Role::Fixed) return {};
    const Symbol& symbol = program.symbolOf(node->left());
    const Tree value = node->text == "="
                           ? node->right()
                           : binary(copyOf(node->left()),
                                    node->text.substr(0, node->text.size() - 1), node->right());
    const bool inList = site.role == Role::Statement ||
                        (site.isDiscarded() && site.under(Form::Sequence) != nullptr);
    Edit edit = guess(node, inList ? nothing() : value);
    Edits edits;
    const Tree copied = transform(
        value, [](const Tree& each) { return is(each, Form::Name) ? copyOf(each) : nullptr; });
    for (const Site* use : symbol.uses) {
        if (use < site.end || (use->role == Role::Place && use->parent->node->text == "=")) {
            continue;
        }
        if (use->role == Role::Place) break;
        edits.push_back(edit.replace(use->node, copied));
    }
    if (edits.size() > 2) edits.erase(edits.begin() + 1, edits.end() - 1);
    return edits;
}

/// An earlier variable, which may be spare by now, stands in for this one.
///     int x=a++;b+=x++;int y=c++;b+=y++;
///  ~> int x=a++;b+=x++;x=c++;b+=x++;
Edits reusedVariable(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    if (symbol == nullptr || symbol->uses.empty() || symbol->isParameter() ||
        site.under(Form::ForEach) != nullptr) {
        return {};
    }
    const Type* type = program.typeOf(site.node);
    const Tree& value = site.node->value();
    Edits edits;
    for (const Site* other :
         visibleAt(program, symbol->isGlobal() ? *symbol->uses.front() : site)) {
        const Type* spare = program.typeOf(other->node);
        const bool alike = spare == type || (spare->isInteger() && type->isInteger()) ||
                           (spare->sort == Sort::Array && spare->element() == type->element());
        if (other == &site || !alike || !scopeOf(*other).holds(symbol->uses.back())) continue;
        const Tree& name = other->node->name();
        const bool set = !symbol->isGlobal() && isExpression(value) && !is(value, Form::Braces) &&
                         !same(value, name);
        Edit edit = guess(site.node, set ? binary(name, "=", value) : nothing());
        for (const Site* use : symbol->uses) edit.replace(use->node, name);
        edits.push_back(edit);
    }
    return edits;
}

/// Makes a variable, or each element of one, hold sign*old+offset.
class Shifter {
  public:
    Shifter(const Program& program, int symbol, long sign, long offset)
        : program_(program), symbol_(symbol), sign_(sign), offset_(offset) {}

    Tree shifted(const Tree& tree) {
        if (mentions(tree, symbol_) == 0) return tree;
        if (isHeld(tree)) {
            valid = valid && program_.siteOf(tree)->role != Role::Place;
            return read(parts(tree));
        }
        if ((isStep(tree) || isAssignment(tree)) && isHeld(tree->left())) {
            const Tree fresh = written(tree);
            return program_.siteOf(tree)->isDiscarded() ? fresh : read(fresh);
        }
        const bool linear =
            isComparison(tree) || is(tree, Form::Binary, "+ -") || is(tree, Form::Prefix, "- ~");
        return linear ? gathered(program_, parts(tree)) : parts(tree);
    }

    /// A declaration's value, or what a container is filled with.
    Tree start(const Tree& value) {
        const bool fills = is(value, Form::List) || calledName(value) == "vector";
        if (fills && value->parts.size() == (is(value, Form::List) ? 2 : 3)) {
            return with(value, value->operand(), start(value->operand()));
        }
        valid = valid && (isNothing(value) || program_.typeOf(value)->isInteger());
        return stored(isNothing(value) ? number(0) : value);
    }

    bool valid = true;

  private:
    [[nodiscard]] bool isHeld(const Tree& tree) const {
        const Tree* root = &tree;
        while (is(*root, Form::Index)) root = &(*root)->left();
        return (*root)->symbol == symbol_ && program_.typeOf(tree)->isInteger();
    }

    Tree parts(const Tree& tree) {
        Node copy = *tree;
        for (Tree& part : copy.parts) part = shifted(part);
        return make(copy);
    }

    [[nodiscard]] Tree times(const Tree& tree) const {
        return sign_ < 0 ? prefix("-", tree) : tree;
    }
    [[nodiscard]] Tree read(const Tree& held) const {
        return gathered(program_, times(binary(held, "-", number(offset_))));
    }
    [[nodiscard]] Tree stored(const Tree& value) const {
        return gathered(program_, binary(times(value), "+", number(offset_)));
    }

    Tree written(const Tree& tree) {
        const Tree place = parts(tree->left());
        const std::string& sign = tree->text;
        if (isStep(tree)) {
            return make(tree->form, (sign == "++") == (sign_ > 0) ? "++" : "--", {place});
        }
        const Tree value = shifted(tree->right());
        if (sign == "+=" || sign == "-=") {
            return binary(place, (sign == "+=") == (sign_ > 0) ? "+=" : "-=", value);
        }
        return binary(
            place, "=",
            stored(sign == "=" ? value
                               : binary(read(place), sign.substr(0, sign.size() - 1), value)));
    }

    const Program& program_;
    int symbol_;
    long sign_, offset_;
};

std::set<std::pair<long, long>> shiftsFor(const Site& site, const Symbol& symbol) {
    std::set<std::pair<long, long>> shifts{{1, 1}, {1, -1}, {-1, 0}};
    const auto add = [&](const Tree& tree) {
        const long value = valueOf(tree).value_or(0);
        if (value != 0) shifts.insert({{1, -value}, {-1, value}});
    };
    visit(site.node->value(), add);
    for (const Site* use : symbol.uses) {
        if (is(use->parent->node, Form::Binary)) add(use->parent->node->right());
    }
    return shifts;
}

/// A variable holds its value plus a constant, or its negative.
///     int x=1;main(){for(;x<4;x++)cout<<x-1;}
///  => int x;main(){for(;x<3;x++)cout<<x;}
Edits shiftedVariable(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    if (symbol == nullptr || symbol->isParameter() || site.under(Form::ForEach) != nullptr) {
        return {};
    }
    const Tree& value = site.node->value();
    const Type* type = program.typeOf(site.node);
    if (type->sort != Sort::Int && type->sort != Sort::Long &&
        !(type->isLibrary("vector") && is(value, Form::List))) {
        return {};
    }
    Edits edits;
    for (const auto& [sign, offset] : shiftsFor(site, *symbol)) {
        Shifter shifter(program, site.node->name()->symbol, sign, offset);
        Edit edit;
        const Trees& scope = site.parent->node->parts;
        for (const Tree& item : slice(scope, site.index + 1)) {
            if (mentions(item, site.node->name()->symbol) > 0) {
                edit.replace(item, shifter.shifted(item));
            }
        }
        const Tree first = shifter.start(value);
        if (!shifter.valid) return {};
        edit.sure = type->sort != Sort::Library && !(isNothing(value) && !symbol->isGlobal());
        if (isNothing(value)) edits.push_back(edit);
        if (isNothing(value) && !symbol->isGlobal()) continue;
        if (isNothing(value)) edits.back().sure = false;
        edits.push_back(
            edit.replace(value, startsAtZero(site) && isZero(first) ? nothing() : first));
    }
    return edits;
}

/// An expression that stands more than once is kept in a variable.
///     main(){int v[]{1,2,3};v[v[0]]*=v[v[0]],cout<<v[1];}
///  ~> main(){int v[]{1,2,3};auto&x=v[v[0]];x*=x,cout<<v[1];}
Edits namedValue(const Program& program, const Site& site) {
    const Tree& node = site.node;
    if (site.role == Role::Fixed || site.isDiscarded() || site.owner() == nullptr ||
        (node->parts.empty() && node->text.size() < 3)) {
        return {};
    }
    const Type* type = program.typeOf(node);
    if (is(node, Form::Name) || !isExpression(node) || !isPure(program, node)) return {};
    const Sites all = within(*site.owner(), [&](const Site& each) {
        return each.role != Role::Fixed && same(each.node, node);
    });
    const Site* whole = statementOf(site);
    if (all.size() < 2 || all[0] != &site || whole == nullptr) return {};
    const Tree name = freshName();
    Edit edit = guess(node, name);
    for (const Site* each : all) {
        if (each != &site) edit.replace(each->node, name);
    }
    while (whole->role != Role::Statement || !whole->parent->holds(all.back()) ||
           (whole->parent->role == Role::Statement && whole->under(Form::Sequence) == nullptr &&
            !whole->holds(all.back()))) {
        whole = whole->parent;
    }
    const Tree copied = copyOf(node);
    if (anyOf(all, [](const Site* each) { return each->role == Role::Place; }) ||
        !type->isInteger()) {
        if (program.dialect().isC) return {};
        return {edit.replace(whole->node, sequence({declared(typeNamed("auto"), name, copied, {},
                                                             is(node, Form::Index) ? "&" : ""),
                                                    whole->node}))};
    }
    const Tree words = typeNamed(type->isWide() ? "long" : "int");
    if (isConstant(node)) return {edit.addGlobal(program, site, declared(words, name, copied))};
    Edit before = edit;
    before.replace(whole->node, sequence({binary(name, "=", copied), whole->node}))
        .addGlobal(program, site, declared(words, name));
    edit.changes[0].fresh = binary(name, "=", copied);
    return {before, edit.addGlobal(program, site, declared(words, name))};
}

}  // namespace

Rewrites valueRewrites() {
    return {{"inlined values", WITH_ID(inlinedVariable)},
            {"inlined values", WITH_ID(forwardedValue)},
            {"reused variables", WITH_ID(reusedVariable)},
            {"shifted values", WITH_ID(shiftedVariable), Reach::Reshapes},
            {"named values", WITH_ID(namedValue)}};
}

}  // namespace golf
