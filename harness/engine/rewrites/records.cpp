// Takes structs, pairs and tuples apart.
#include "rewrites/toolkit.hpp"

namespace golf {
namespace {

/// Whether the braces, or the call of a constructor, make a value of this type.
bool makes(const Program& program, const Site& site, const Type* type) {
    if (!is(site.node, Form::Braces) && !is(site.node, Form::Call)) return false;
    if (!isNothing(site.node->type())) {
        return program.typeOf(site.node) == type &&
               (is(site.node, Form::Braces) || program.typeOf(site.node->callee()) == type);
    }
    const Tree& user = site.parent->node;
    if (is(user, Form::Call) && is(user->callee(), Form::Member)) {
        return program.typeOf(user->callee()->left())->element() == type;
    }
    if (is(user, Form::Jump)) return program.typeOf(site.owner()->node)->arguments[0] == type;
    return program.typeOf(user) == type;
}

void indexFields(const Program& program, const Site& site, const Trees& fields, bool falling,
                 Edit& edit) {
    long place = 0;
    for (const Tree& field : fields) {
        for (const Site* use : program.symbolOf(field->name()).uses) {
            const Tree& user = use->parent->node;
            if (!is(user, Form::Member) || site.holds(use)) continue;
            const Tree part = indexed(user->text == "." ? user->left() : prefix("*", user->left()),
                                      number(place));
            edit.replace(user, falling && place == 0 ? prefix("-", part) : part);
        }
        ++place;
    }
}

/// A struct of plain numbers as an array, with this member first, so that it sorts by that.
/// With `falling`, that member is kept negated, so that the largest comes first.
Edit asArray(const Program& program, const Site& site, const Trees& fields, std::size_t key,
             bool falling) {
    const Type* type = program.typeOf(site.node->name());
    const auto reordered = [&](const Trees& all) {
        return joined(joined(slice(all, key, key + 1), slice(all, 0, key)), slice(all, key + 1));
    };
    const bool wide =
        anyOf(fields, [&](const Tree& each) { return program.typeOf(each)->isWide(); });
    const Tree array = libraryName(
        "array", {typeNamed(wide ? "long" : "int"), number(static_cast<long>(fields.size()))});
    Edit edit = guess(site.node, nothing());
    for (const Site& each : program.sites()) {
        const Tree& node = each.node;
        if (site.holds(&each)) continue;
        if (same(node, site.node->name())) edit.replace(node, array);
        if (makes(program, each, type)) {
            Trees given = reordered(node->arguments());
            if (falling && !given.empty()) given[0] = prefix("-", given[0]);
            edit.replace(node, braces(given));
        }
        if (is(node, Form::Variable) && is(node->name(), Form::List) &&
            program.typeOf(node) == type) {
            const Trees names = reordered(node->name()->parts);
            edit.replace(node->name(), list(names));
            for (const Site* use : falling ? program.symbolOf(names[0]).uses : Sites{}) {
                edit.replace(use->node, prefix("-", use->node));
            }
        }
        if (calledName(node) == "sort" && node->argumentCount() == 3) {
            edit.replace(node, call(node->callee(), slice(node->arguments(), 0, 2)));
        }
    }
    indexFields(program, site, reordered(fields), falling, edit);
    return edit;
}

/// A struct of integers as a std::array, which has its comparisons already.
///     struct P{int x,y;};P p[2];main(){p[1].y=3,cout<<p[1].y;}
///  ~> array<int,2>p[2];main(){p[1][1]=3,cout<<p[1][1];}
Edits structToArray(const Program& program, const Site& site) {
    if (!is(site.node, Form::Record, "struct") || program.dialect().isC) return {};
    const Trees fields = membersOf(site.node, Form::Variable);
    const auto named = [&](const Tree& each) {
        return each->name()->symbol != 0 && !isConstructor(site.node, each);
    };
    if (fields.empty() || anyOf(membersOf(site.node, Form::Function), named) ||
        !allOf(fields, [&](const Tree& each) { return program.typeOf(each)->isInteger(); })) {
        return {};
    }
    Edits edits;
    for (std::size_t key = 0; key < fields.size(); ++key) {
        for (const bool falling : {false, true}) {
            edits.push_back(asArray(program, site, fields, key, falling));
        }
    }
    return edits;
}

/// None unless the type is a struct of the program's own.
Trees membersOfType(const Program& program, const Type* type, Form form) {
    return type->sort == Sort::Record ? membersOf(program.recordOf(type), form) : Trees{};
}

/// Whether each part starts as the variable's own declaration says, with no default or constructor.
bool startsAsWritten(const Program& program, const Site& site, bool allGiven) {
    const Type* type = program.typeOf(site.node);
    const auto hasDefault = [](const Tree& field) { return !isNothing(field->value()); };
    const auto mayConstruct = [](const Tree& function) {
        return function->type()->parts.empty() || hasWord(function->type(), "explicit");
    };
    if (anyOf(membersOfType(program, type, Form::Function), mayConstruct)) return false;
    if (allGiven) return true;
    // Parts that get no value are zero in `P p{1}` and in any pair, but not in `int a,b`.
    return !anyOf(membersOfType(program, type, Form::Variable), hasDefault) &&
           (startsAtZero(site) ||
            (isNothing(site.node->value()) && !type->isLibrary("pair tuple")));
}

/// The types of the parts of a pair, a tuple, a short array or a plain struct.
std::vector<const Type*> partsOf(const Program& program, const Type* type) {
    if (type->isLibrary("pair tuple")) return type->arguments;
    std::vector<const Type*> parts(type->isLibrary("array") && type->number < 6 ? type->number : 0,
                                   type->element());
    for (const Tree& field : membersOfType(program, type, Form::Variable)) {
        parts.push_back(program.typeOf(field));
    }
    return parts;
}

/// A variable that is used only by its parts becomes a structured binding, or several variables.
///     pair<int,int>p{a,b};c=p.first*p.second;
///  => int x=a,y=b;c=x*y;
Edits splitVariable(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    const std::vector<const Type*> parts = symbol != nullptr && !symbol->isParameter()
                                               ? partsOf(program, program.typeOf(site.node))
                                               : std::vector<const Type*>{};
    if (parts.empty() || program.dialect().isC) return {};
    Trees names(parts.size());
    std::generate(names.begin(), names.end(), [] { return freshName(); });
    const Tree& value = site.node->value();
    const bool bound =
        site.under(Form::ForEach) != nullptr || (isExpression(value) && !is(value, Form::Braces));
    Edit edit;
    for (const Site* use : symbol->uses) {
        const std::size_t part = pickedPart(program, use->parent->node).value_or(-1);
        const bool copied = !bound && (is(use->parent->node, Form::Binary, "=")
                                           ? use->index == 1
                                           : calledName(use->parent->node)[0] == '.');
        if (part >= names.size() && !copied) return {};
        part < names.size() ? edit.replace(use->parent->node, names[part])
                            : edit.replace(use->node, braces(names));
    }
    if (bound) {
        return {edit.replace(site.node,
                             declared(typeNamed("auto"), list(names), value, {},
                                      hasWord(site.node->type(), "const") ? "" : site.node->text))};
    }
    const Trees given = is(value, Form::Braces) ? value->arguments() : value->parts;
    edit.sure = startsAsWritten(program, site, given.size() == parts.size());
    Trees variables;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (!wordsFor(parts[i])) return {};
        variables.push_back(
            declared(wordsFor(parts[i]), names[i], i < given.size() ? given[i] : nothing()));
    }
    return {edit.replace(site.node, sequence(variables))};
}

/// Pairs and tuples of integers as arrays, which need no names for their parts.
///     pair<int,int>p{a,b};c=p.first*p.second;
///  ~> array<int,2>p{a,b};c=p[0]*p[1];
Edits tupleToArray(const Program& program, const Site& site) {
    const Type* type = site.node->symbol == 0 && is(site.node, Form::Name, "pair tuple")
                           ? program.typeOf(site.node)
                           : nullptr;
    if (type == nullptr || type->arguments.empty() ||
        !allOf(type->arguments, [](const Type* each) { return each->isInteger(); })) {
        return {};
    }
    const bool wide = anyOf(type->arguments, [](const Type* each) { return each->isWide(); });
    const Tree array = libraryName("array", {typeNamed(wide ? "long" : "int"),
                                             number(static_cast<long>(type->arguments.size()))});
    Edit edit;
    edit.sure = false;
    for (const Site& each : program.sites()) {
        const Tree& node = each.node;
        if (same(node, site.node)) edit.replace(node, array);
        const std::optional<long> part =
            is(node, Form::Index) ? std::nullopt : pickedPart(program, node);
        const Tree object = part ? node->parts[is(node, Form::Call) ? 1 : 0] : nothing();
        if (part && program.typeOf(object) == type) {
            edit.replace(node, indexed(object, number(*part)));
        }
    }
    return {edit};
}

/// An array of pairs as an array for each part.
///     pair<int,char>p[9];p[a]={b,c},c=p[a].first;
///  ~> int x[9];char y[9];x[a]=b,y[a]=c,c=x[a];
Edits parallelArrays(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    if (symbol == nullptr || program.typeOf(site.node)->sort != Sort::Array ||
        site.node->value()->parts.size() > 1) {
        return {};
    }
    const std::vector<const Type*> parts = partsOf(program, program.typeOf(site.node)->element());
    if (parts.empty() || !allOf(parts, wordsFor)) return {};
    Trees arrays;
    for (const Type* part : parts) {
        arrays.push_back(
            declared(wordsFor(part), freshName(), site.node->value(), site.node->extents()->parts));
    }
    Edit edit = guess(site.node, sequence(arrays));
    for (const Site* use : symbol->uses) {
        const Site* entry = use->under(Form::Index);
        if (entry == nullptr) return {};
        const Tree& index = entry->node->right();
        const Tree& user = entry->parent->node;
        const auto element = [&](std::size_t part, bool last) {
            return indexed(arrays[part]->name(),
                           last || !is(index, Form::Postfix) ? index : index->operand());
        };
        const bool binds = is(user, Form::Variable) && is(user->name(), Form::List) &&
                           user->name()->parts.size() == parts.size();
        const bool stores = is(user, Form::Binary, "=") && is(user->right(), Form::Braces) &&
                            user->right()->argumentCount() == parts.size();
        const std::size_t picked = pickedPart(program, user).value_or(-1);
        if (!binds && !stores && picked >= parts.size()) return {};
        Trees each;
        for (std::size_t i = 0; i < parts.size() && (binds || stores); ++i) {
            const Tree one = element(i, i + 1 == parts.size());
            each.push_back(binds ? declared(wordsFor(parts[i]), user->name()->parts[i], one)
                                 : binary(one, "=", user->right()->argument(i)));
        }
        edit.replace(user, each.empty() ? element(picked, true) : sequence(each));
    }
    return {edit};
}

/// A vector that gets its length first and is then read into grows as it is read instead.
///     vector<int>v(a);for(int&x:v)cin>>x;c=v[1];
///  ~> vector<int>v;for(int x;cin>>x;)v.push_back(x);c=v[1];
Edits grownByReading(const Program& program, const Site& site) {
    const Tree& node = site.node;
    if (!is(node, Form::ForEach) || node->variable()->text != "&" ||
        !is(node->body(), Form::Binary, ">>") ||
        !program.typeOf(node->range())->isLibrary("vector deque")) {
        return {};
    }
    const Site* vector = program.symbolOf(node->range()).declaration;
    const Tree& name = node->variable()->name();
    const Type* element = program.typeOf(node->range())->element();
    const Trees names = is(name, Form::List) ? name->parts : Trees{name};
    const std::vector<const Type*> types =
        is(name, Form::List) ? partsOf(program, element) : std::vector{element};
    if (vector == nullptr || !is(vector->node, Form::Variable) || types.size() != names.size()) {
        return {};
    }
    Trees before;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (!wordsFor(types[i])) return {};
        before.push_back(declared(wordsFor(types[i]), names[i]));
    }
    const Tree item = is(name, Form::List) ? braces(names) : name;
    return {
        guess(node, sequence({sequence(before),
                              loop(node->body(), methodCall(node->range(), "push_back", {item}))}))
            .remove(vector->node->value())};
}

}  // namespace

Rewrites recordRewrites() {
    return {{"parts of structs", WITH_ID(structToArray), Reach::Reshapes},
            {"parts of structs", WITH_ID(splitVariable), Reach::Unwraps},
            {"parts of structs", WITH_ID(tupleToArray), Reach::Reshapes},
            {"parts of structs", WITH_ID(parallelArrays), Reach::Reshapes},
            {"other containers", WITH_ID(grownByReading), Reach::Reshapes}};
}

}  // namespace golf
