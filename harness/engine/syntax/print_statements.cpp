#include <algorithm>

#include "syntax/printer.hpp"

namespace golf {
namespace {

bool isInt(const Tree& type) {
    return type->parts.size() == 1 && type->parts[0]->text == "int";
}

/// Whether the two can be one declaration, as in `int a,*b`.
bool shareType(const Tree& first, const Tree& second) {
    if (!is(first, Form::Variable) || !is(second, Form::Variable) ||
        !same(first->type(), second->type())) {
        return false;
    }
    // auto[a,b]=p must stand alone.
    if (is(first->name(), Form::List) || is(second->name(), Form::List)) return false;
    // One `auto` must stand for one type, which only strings and the source itself vouch for.
    const bool strings = is(first->value(), Form::String) && is(second->value(), Form::String);
    return first->type()->parts.back()->text != "auto" || strings || (second->flags & kJoined) != 0;
}

/// Whether any of the items from `first` on uses a name that the variable declares.
bool usedLater(const Tree& variable, const Trees& items, std::size_t first) {
    return contains(variable->name(), [&](const Tree& name) {
        return name->symbol != 0 &&
               std::any_of(items.begin() + static_cast<long>(first), items.end(),
                           [&](const Tree& item) { return mentions(item, name->symbol) > 0; });
    });
}

/// Whether an `else` after this statement would be taken by an `if` inside it.
bool catchesElse(const Tree& tree) {
    if (is(tree, Form::If)) return isNothing(tree->no()) || catchesElse(tree->no());
    if (is(tree, Form::Loop) || is(tree, Form::ForEach)) return catchesElse(tree->body());
    return is(tree, Form::Sequence) &&
           std::any_of(tree->parts.begin(), tree->parts.end(), catchesElse);
}

}  // namespace

/// Expressions in a row, or variables of one type, make one statement. A loop after them takes
/// that statement as its first clause.
std::vector<Printer::Unit> Printer::units(const Trees& items) const {
    std::vector<Unit> all;
    for (std::size_t begin = 0, end = 1; begin < items.size(); begin = end++) {
        const bool computes = isExpression(items[begin]);
        while (end < items.size() &&
               (computes ? isExpression(items[end]) : shareType(items[end - 1], items[end]))) {
            ++end;
        }
        if (end < items.size() && is(items[end], Form::Loop)) {
            // `int i=0;for(;;)` becomes `for(int i=0;;)` only if i is not needed after the loop.
            bool fits = computes || is(items[begin], Form::Variable);
            for (std::size_t i = begin; i < end && fits && !computes; ++i) {
                fits = !usedLater(items[i], items, end + 1);
            }
            end += fits ? 1 : 0;
        }
        // `struct P{};P a,b;` becomes `struct P{}a,b;`.
        const bool instances = is(items[begin], Form::Record) && end < items.size() &&
                               is(items[end], Form::Variable) &&
                               same(items[end]->type()->parts.back(), items[begin]->name()) &&
                               items[end]->type()->parts.size() == (dialect_.isC ? 2 : 1);
        for (end += instances ? 1 : 0;
             instances && end < items.size() && shareType(items[end - 1], items[end]);) {
            ++end;
        }
        all.push_back({begin, end});
    }
    return all;
}

void Printer::statements(const Trees& items, bool atFileScope) {
    for (const Unit each : units(items)) {
        // A label needs a statement after it, and in C a declaration is none.
        const bool afterLabel = each.begin > 0 && is(items[each.begin - 1], Form::Label);
        if (afterLabel && dialect_.isC && is(items[each.end - 1], Form::Variable)) out_.add(";");
        unit(items, each, atFileScope);
    }
    if (!items.empty() && is(items.back(), Form::Label)) out_.add(";");
}

/// `a=1,b++` or `int a,b`, with no semicolon.
void Printer::clause(const Trees& items, Unit unit, bool atFileScope) {
    for (std::size_t i = unit.begin; i < unit.end; ++i) {
        const Tree& item = items[i];
        if (i > unit.begin && !is(items[i - 1], Form::Record)) out_.add(",");
        // C lets a global int go without its type.
        const bool untyped = atFileScope && dialect_.isC && dialect_.implicitInt &&
                             is(item, Form::Variable) && isInt(item->type());
        if (is(item, Form::Variable) && i == unit.begin && !untyped) words(item->type());
        if (is(item, Form::Record)) {
            declaration(item, atFileScope);
        } else {
            is(item, Form::Variable) ? declarator(item) : expression(item, kAssignmentLevel);
        }
    }
}

void Printer::unit(const Trees& items, Unit unit, bool atFileScope) {
    const Tree& last = items[unit.end - 1];
    if (is(last, Form::Loop)) {
        // Every loop is a for, which has room for two statements more than a while of the same
        // length.
        out_.add("for(");
        clause(items, {unit.begin, unit.end - 1}, false);
        loop(last);
    } else if (isExpression(last) || is(last, Form::Variable) || is(last, Form::Record)) {
        clause(items, unit, atFileScope);
        // A bare lambda is an answer, and the driver adds what must follow it.
        if (!atFileScope || !is(last, Form::Lambda)) out_.add(";");
    } else if (isDeclaration(last) || is(last, Form::Template) || isShapeless(last)) {
        declaration(last, atFileScope);
    } else {
        statement(last);
    }
}

/// The expressions at the end of the body go into the third clause: for(;a;){b;c;} is for(;a;c)b;
void Printer::loop(const Tree& tree) {
    Trees inside = items(tree->body());
    std::size_t kept = inside.size();
    // The clause cannot see the body's own variables.
    const auto movable = [&] {
        const Trees last{inside[kept - 1]};
        return isExpression(last[0]) &&
               std::none_of(inside.begin(), inside.end(), [&](const Tree& item) {
                   return is(item, Form::Variable) && usedLater(item, last, 0);
               });
    };
    const bool continues = jumpsOut(tree->body(), "continue");
    while (!continues && kept > 1 && movable()) --kept;
    out_.add(";");
    expression(tree->test());
    out_.add(";");
    continues ? expression(tree->step()) : commas(inside, kept, "", "");
    out_.add(")");
    inside.resize(kept);
    body(sequence(inside));
}

/// The body of an if or a loop, with braces only where it needs them.
void Printer::body(const Tree& tree, bool beforeElse) {
    Trees inside = items(tree);
    std::vector<Unit> all = units(inside);
    if (all.size() == 2 && isExpression(inside[all[0].end - 1]) && all[1].end - all[1].begin == 1) {
        // {a;if(b)c;} is if(a,b)c; and {a;return b;} is return a,b;
        const Tree last = inside.back();
        const bool takes = is(last, Form::If) || is(last, Form::Jump, "return");
        const Tree& part = takes ? last->parts[0] : last;
        if (takes && isExpression(part) && !is(part, Form::Braces)) {
            inside.back() = part;
            inside = {with(last, part, sequence(inside))};
            all = units(inside);
        }
    }
    // C takes no declaration for a body, and tokens that were not parsed may be several statements.
    const bool odd =
        !inside.empty() && (is(inside.back(), Form::Variable) || isShapeless(inside.back()));
    const bool braced = all.size() > 1 || odd || (beforeElse && catchesElse(tree));
    out_.add(braced ? "{" : "");
    inside.empty() ? out_.add(";") : statements(inside);
    out_.add(braced ? "}" : "");
}

void Printer::statement(const Tree& tree) {
    const auto headed = [&](std::string_view keyword) {
        out_.add(keyword);
        out_.add("(");
        expression(tree->test());
        out_.add(")");
    };
    // if(a)S else T, where S gets braces if it would catch the else.
    if (is(tree, Form::If)) {
        headed("if");
        body(tree->yes(), !isNothing(tree->no()));
        if (isNothing(tree->no())) return;
        out_.add("else");
        body(tree->no());
    } else if (is(tree, Form::ForEach)) {
        // for(int a:v)S
        out_.add("for(");
        clause({tree->variable()}, {0, 1}, false);
        out_.add(":");
        expression(tree->range());
        out_.add(")");
        body(tree->body());
    } else if (is(tree, Form::Do)) {
        out_.add("do");
        body(tree->body());
        headed("while");
        out_.add(";");
    } else if (is(tree, Form::Jump) || is(tree, Form::Label)) {
        // `return a;`, `goto a;`, `case 1:` and `a:`
        out_.add(tree->text);
        expression(tree->operand());
        out_.add(is(tree, Form::Jump) ? ";" : ":");
    } else {
        // A switch, or a Block whose scope matters.
        if (is(tree, Form::Switch)) headed("switch");
        out_.add("{");
        statements(items(tree->body()));
        out_.add("}");
    }
}

void Printer::declaration(const Tree& tree, bool atFileScope) {
    if (is(tree, Form::Directive)) return out_.addLine(tree->text);
    if (is(tree, Form::Unread)) return words(tree);
    if (is(tree, Form::Function)) return function(tree);
    // template<class T>
    if (is(tree, Form::Template)) {
        out_.add("template<");
        for (const Tree& each : tree->parameters()->parts) {
            out_.add(each == tree->parameters()->parts[0] ? "" : ",");
            clause({each}, {0, 1}, false);
        }
        out_.add(">");
        return statements({tree->body()});
    }
    // `typedef int T;` in C, and the shorter `using T=int;` in C++.
    if (is(tree, Form::Alias)) {
        out_.add(dialect_.isC ? "typedef" : "using");
        if (!dialect_.isC && !isNothing(tree->name())) commas({tree->name()}, 0, "", "=");
        words(tree->type());
        return commas(dialect_.isC ? Trees{tree->name()} : Trees{}, 0, "", ";");
    }
    // `struct P:Q{...}`, `enum E{...};` and `namespace N{...}`
    out_.add(is(tree, Form::Namespace) ? "namespace" : tree->text);
    expression(tree->name());
    expression(tree->type());
    out_.add("{");
    if (is(tree, Form::Enum)) {
        for (const Tree& each : tree->body()->parts) {
            out_.add(each == tree->body()->parts[0] ? "" : ",");
            declarator(each);
        }
        return out_.add("};");
    }
    statements(tree->body()->parts, atFileScope && is(tree, Form::Namespace));
    out_.add("}");
}

/// What follows the type: *p, a[9], v(n,1), a=1 or [a,b]=p.
void Printer::declarator(const Tree& variable) {
    out_.add(variable->text);
    is(variable->name(), Form::List) ? commas(variable->name()->parts, 0, "[", "]")
                                     : expression(variable->name());
    for (const Tree& extent : variable->extents()->parts) commas({extent}, 0, "[", "]");
    const Tree& value = variable->value();
    if (is(value, Form::List)) return commas(value->parts, 0, "(", ")");
    if (isNothing(value)) return;
    // C++ can drop the = of a[]={1,2}, but not after auto, where a={1} is a list.
    const bool direct = is(value, Form::Braces) && isNothing(value->type()) && !dialect_.isC;
    out_.add(direct && variable->type()->parts.back()->text != "auto" ? "" : "=");
    expression(value, kAssignmentLevel);
}

/// In C, the old style names the parameters, and then declares those that are no int.
void Printer::parameters(const Tree& function) {
    const Trees& all = function->parameters()->parts;
    const auto plain = [](const Tree& each) {
        return isInt(each->type()) && each->text.empty() && each->extents()->parts.empty();
    };
    const auto others =
        static_cast<std::size_t>(all.size() - std::count_if(all.begin(), all.end(), plain));
    // f(a,b,s)char*s;{ saves the `int ` of each int, and names each of the others twice.
    const bool old = dialect_.isC && dialect_.implicitInt && !is(function->body(), Form::List) &&
                     2 * others < 3 * (all.size() - others) + 1;
    out_.add("(");
    for (std::size_t i = 0; i < all.size(); ++i) {
        out_.add(i > 0 ? "," : "");
        old ? expression(all[i]->name()) : clause(all, {i, i + 1}, false);
    }
    out_.add(")");
    Trees later;
    std::remove_copy_if(all.begin(), all.end(), std::back_inserter(later), plain);
    if (old) statements(later);
}

void Printer::function(const Tree& tree) {
    // gcc lets main go without its int, even in C++.
    const bool isMain = tree->name()->text == "main";
    const bool untyped = dialect_.implicitInt && (isMain || dialect_.isC) && isInt(tree->type());
    if (!untyped) words(tree->type());
    out_.add(tree->text);
    expression(tree->name());
    // []{...} needs no (), unless a word such as `mutable` follows.
    if (is(tree, Form::Function) || !tree->parameters()->parts.empty() ||
        !tree->suffix()->parts.empty()) {
        parameters(tree);
    }
    words(tree->suffix());
    // P(int a):x(a)
    if (!tree->initialisers()->parts.empty()) commas(tree->initialisers()->parts, 0, ":", "");
    if (is(tree->body(), Form::List)) return out_.add(";");
    out_.add("{");
    statements(items(tree->body()));
    out_.add("}");
}

}  // namespace golf
