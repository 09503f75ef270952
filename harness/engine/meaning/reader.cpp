#include "meaning/reader.hpp"

#include <algorithm>

#include "lex/headers.hpp"
#include "lex/spacing.hpp"
#include "meaning/program.hpp"
#include "meaning/resolve.hpp"
#include "syntax/library.hpp"
#include "syntax/macros.hpp"
#include "syntax/parser.hpp"

namespace golf {
namespace {

constexpr std::string_view kBuiltinPrefix = "__builtin_";

/// `using namespace std;` or `using std::cout;`
bool opensStd(const Tree& tree) {
    if (!is(tree, Form::Alias) || !isNothing(tree->name())) return false;
    const Tree& name = tree->type()->parts.back();
    return name->text == "std" || (name->flags & kStandard) != 0;
}

/// A name that the program does not declare, and that is no member, as the size of v.size() is.
bool isFromLibrary(const Site& site) {
    if (!is(site.node, Form::Name) || site.node->symbol != 0 || site.node->text == "std") {
        return false;
    }
    const Tree& above = site.parent->node;
    const bool inWords = (is(above, Form::Unread) || is(above, Form::Words)) && site.index > 0;
    if (inWords && among(above->parts[site.index - 1]->text, ". -> ::")) return false;
    return !((is(above, Form::Member) || is(above, Form::Scoped)) && site.index == 1);
}

/// A name from the library whose header is not known.
bool isStrange(const Site& site) {
    const std::string& name = site.node->text;
    return isFromLibrary(site) && libraryGroup(name) == nullptr &&
           name.rfind(kBuiltinPrefix, 0) != 0;
}

/// Whether a function or a variable that cannot be renamed has this name.
bool isHidden(const Program& program, const std::string& name) {
    return contains(program.file(), [&](const Tree& each) {
        if (!is(each, Form::Function) && !is(each, Form::Variable)) return false;
        const Tree& own = is(each->name(), Form::Scoped) ? each->name()->right() : each->name();
        return own->text == name && (own->symbol == 0 || (own->flags & kPinned) != 0);
    });
}

/// A driver that the harness writes calls the last function, under any name.
Tree withAnswerPinned(const Tree& file, const Dialect& dialect) {
    const auto last = std::find_if(file->parts.rbegin(), file->parts.rend(), [](const Tree& each) {
        return !is(each, Form::Variable) || is(each->value(), Form::Lambda);
    });
    if (!dialect.isFunction || !dialect.needed.empty() || last == file->parts.rend()) return file;
    const Tree& answer = is(*last, Form::Template) ? (*last)->body() : *last;
    if (!is(answer, Form::Function) && !is(answer, Form::Variable)) return file;
    const Tree& name = answer->name();
    return name->symbol == 0
               ? file
               : substitute(file, name->symbol,
                            withFlag(withText(name, name->text.substr(0, 1)), kPinned));
}

/// tcc reads on after `#include<a.h>`, where the others drop the rest of the line.
std::string withIncludesApart(std::string source) {
    for (std::size_t line = 0; line < source.size();) {
        const std::size_t end = std::min(source.find('\n', line), source.size());
        const std::size_t close = source.find('>', line);
        const bool includes = source[line] == '#' && close < end - 1 &&
                              !includedHeader(source.substr(line, close + 1 - line)).empty();
        if (includes) source.insert(close + 1, "\n");
        line = includes ? close + 2 : end + 1;
    }
    return source;
}

}  // namespace

Tree read(std::string_view source, const Dialect& dialect) {
    const bool isTcc = dialect.compiler == CompilerName::Tcc;
    const std::string text = isTcc ? withIncludesApart(std::string(source)) : std::string(source);
    const Expansion expansion = expandMacros(text, dialect.needed);
    const Tree parsed = Parser(expansion.tokens, dialect.isC, !expansion.complete).file();
    const Program program(withAnswerPinned(resolved(parsed, dialect), dialect), dialect);
    const bool opened = contains(program.file(), opensStd);
    // With one unknown name, there is no telling which header it needs or whether it is in std.
    const bool allKnown = expansion.complete &&
                          std::none_of(program.sites().begin(), program.sites().end(), isStrange);
    const std::function<Tree(const Tree&)> tidied = [&](const Tree& node) -> Tree {
        if (opensStd(node) && allKnown) return nothing();
        if (is(node, Form::Directive)) {
            const bool spare = allKnown && !includedHeader(node->text).empty();
            return spare ? nothing() : withText(node, minify(node->text, !dialect.isC));
        }
        if (!is(node, Form::Name)) return nullptr;
        Node copy = *node;
        for (Tree& part : copy.parts) part = transform(part, tidied);
        if (node->symbol != 0) return make(copy);
        // __builtin_puts is read as puts. The printer adds the prefix again where that pays.
        const std::string plain =
            node->text.substr(node->text.rfind(kBuiltinPrefix, 0) == 0 ? kBuiltinPrefix.size() : 0);
        if (hasTrait(plain, kBuiltin)) copy.text = plain;
        // Beside the program's own pinned `max`, std::max must keep its std::.
        if ((node->flags & kStandard) != 0 && isHidden(program, node->text)) {
            return make(Form::Scoped, "", {libraryName("std"), withFlag(make(copy), kBare)});
        }
        // The printer is to add no std:: where the source did without one, or keeps its directive.
        const bool found = opened ? !allKnown : (node->flags & kStandard) == 0;
        if (found || !isFromLibrary(*program.siteOf(node))) copy.flags |= kBare;
        return make(copy);
    };
    return transform(program.file(), tidied);
}

}  // namespace golf
