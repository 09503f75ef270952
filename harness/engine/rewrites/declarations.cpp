// Rewrites of declarations. Most change the file in more than one place.
#include <algorithm>

#include "rewrites/rewrite.hpp"
#include "syntax/parser.hpp"
#include "syntax/printer.hpp"

namespace golf {
namespace {

bool isGlobal(const Site& site) {
    return site.parent != nullptr && site.parent->parent == nullptr;
}

/// A declaration of variables in a block, a first clause or the file: not a parameter or a member.
bool declaresVariables(const Site& site) {
    if (!is(site.node, Form::Declaration)) return false;
    const Tree& parent = site.parent->node;
    return isGlobal(site) || is(parent, Form::Sequence) || is(parent, Form::For);
}

Tree initialiser(const Tree& declarator) {
    return is(declarator, Form::Binary) ? declarator->kids[1] : nullptr;
}

Tree target(const Tree& declarator) {
    return initialiser(declarator) ? declarator->kids[0] : declarator;
}

Tree declaration(const std::string& type, const Trees& declarators) {
    return declarators.empty() ? nothing() : make(Form::Declaration, type, declarators);
}

Tree without(const Tree& node, std::size_t index) {
    return declaration(node->text, splice(node, index, 1, {})->kids);
}

/// Adds a declarator to the globals of its type, ahead of every function.
Tree withGlobal(const Tree& file, const std::string& type, const Tree& declarator) {
    std::size_t at = 0;
    for (; at < file->kids.size() && !is(file->kids[at], Form::Function) &&
           !is(file->kids[at], Form::Lambda);
         ++at) {
        const Tree& item = file->kids[at];
        if (is(item, Form::Declaration) && item->text == type) {
            return withKid(file, at, splice(item, item->kids.size(), 0, {declarator}));
        }
    }
    return splice(file, at, 0, {declaration(type, {declarator})});
}

void shorterTypes(const Context& c, const Tree& node) {
    const bool function = is(node, Form::Function);
    if (!function && !is(node, Form::Declaration) && !is(node, Form::Cast)) return;
    const std::string& type = function ? node->kids[0]->text : node->text;
    const auto offer = [&](const std::string& other, bool sure) {
        if (other.size() >= type.size() && !(other == "int" && type != other)) return;
        c.offer(function ? withKid(node, 0, atom(other)) : make(node->form, other, node->kids),
                sure);
    };
    const std::vector<Token> words = significant(type);
    for (std::size_t i = 0; i < words.size() && words.size() > 1; ++i) {
        const bool twice = i > 0 && words[i - 1].text == "long" && among(words[i].text, "long int");
        if (!twice && !among(words[i].text, kQualifiers)) continue;
        std::vector<Token> rest = words;
        rest.erase(rest.begin() + static_cast<long>(i));
        offer(join(rest), words[i].text != "static" || isGlobal(c.site));
    }
    if (type.empty() || (type == "void" && c.portable)) return;
    if (type.find('<') == std::string::npos && type.find("string") == std::string::npos) {
        for (const char* other : {"int", "long", "float"}) offer(other, false);
    }
    if (!is(node, Form::Cast)) offer("auto", false);
}

void mergeDeclarations(const Context& c, const Tree& node) {
    if (!declaresVariables(c.site) || is(c.site.parent->node, Form::For)) return;
    const Tree& parent = c.site.parent->node;
    bool independent = true;
    for (std::size_t at = c.site.index; at-- > 0;) {
        const Tree& earlier = parent->kids[at];
        if (is(earlier, Form::Declaration)) {
            const Tree merged = splice(earlier, earlier->kids.size(), 0, node->kids);
            for (const std::string& type : {earlier->text, node->text}) {
                if (type != node->text && !among(node->text, kTypeWords)) continue;
                if (type != earlier->text && !among(earlier->text, kTypeWords)) continue;
                const Tree rest = withKid(withKid(parent, at, declaration(type, merged->kids)),
                                          c.site.index, nothing());
                c.offerFile(c.site.parent->fileWith(rest),
                            independent && earlier->text == node->text);
            }
        }
        independent = independent && (isGlobal(c.site) || c.facts.independent(earlier, node));
    }
}

void makeGlobal(const Context& c, const Tree& node) {
    if (!declaresVariables(c.site) || isGlobal(c.site) ||
        node->text.find("auto") != std::string::npos) {
        return;
    }
    const Site* function = c.site.inside(Form::Function);
    const bool once = function != nullptr && mentions(function->node, function->node->text) == 0;
    Tree file = c.site.fileWith(atom("@"));
    Trees assignments;
    bool sure = once && node->text.find("const") == std::string::npos;
    for (const Tree& declarator : node->kids) {
        const Tree value = initialiser(declarator);
        const std::string name = rootName(declarator);
        const bool plain = isName(target(declarator)) && !(value && is(value, Form::Braces));
        if (!plain && countIf(declarator, isName) > 1) return;
        if (plain && value) assignments.push_back(declarator);
        const bool taken = std::any_of(file->kids.begin(), file->kids.end(), [&](const Tree& item) {
            return is(item, Form::Declaration) && mentions(item, name) > 0;
        });
        if (!taken) file = withGlobal(file, node->text, plain ? target(declarator) : declarator);
        sure = sure && !taken && plain &&
               (c.facts.typeOf(target(declarator)) <= Type::Real ||
                (function->node->text == "main" && function == c.site.parent->parent));
    }
    c.offerFile(substitute(file, "@", sequence(assignments)), sure);
}

/// Whether the site runs once, at the start of main, as far as this name can tell.
bool runsFirst(const Context& c, const std::string& name) {
    for (const Site* site = &c.site; site->parent != nullptr; site = site->parent) {
        const Tree& parent = site->parent->node;
        if (is(parent, Form::Function)) {
            return parent->text == "main" && mentions(c.facts.file(), "main") == 0;
        }
        if (!is(parent, Form::Sequence) && !(is(parent, Form::For) && site->index == 0)) {
            return false;
        }
        for (std::size_t i = 0; i < site->index; ++i) {
            if (mentions(parent->kids[i], name) > 0 || c.facts.callsOwn(parent->kids[i])) {
                return false;
            }
        }
    }
    return false;
}

/// Run with no arguments, main's first parameter is 1.
Tree withArgumentCount(const Tree& file, const Tree& name) {
    const Tree parameters = make(Form::List, "", {declaration("int", {name})});
    return transform(file, [&](const Tree& item) {
        const bool free = is(item, Form::Function, "main") && item->kids[1]->kids.empty();
        return free ? withKid(item, 1, parameters) : nullptr;
    });
}

void shorterInitialisers(const Context& c, const Tree& node) {
    for (std::size_t i = 0; i < node->kids.size(); ++i) {
        const Tree value = initialiser(node->kids[i]);
        if (!value) continue;
        const Tree bare = target(node->kids[i]);
        const bool list = is(value, Form::Braces);
        const bool empty = value->text == "\"\"" && c.facts.typeOf(bare) == Type::Object;
        const bool zero =
            valueOf(value) == 0 || (list && value->kids.size() <= 2 && isConstant(value));
        if (empty || (zero && isGlobal(c.site))) c.offer(withKid(node, i, bare), !list);
        if (list) c.bold(withKid(node, i, withKid(value, 0, bare)));
        if (valueOf(value) == 1 && !c.portable && node->text == "int" &&
            declaresVariables(c.site)) {
            c.offerFile(withArgumentCount(c.site.fileWith(without(node, i)), bare), false);
        }
    }
}

void startingValues(const Context& c, const Tree& node) {
    if (is(node, Form::Declaration)) return shorterInitialisers(c, node);
    if (!is(node, Form::Binary, "=") || !c.site.isDiscarded()) return;
    if (!isName(node->kids[0]) || !isConstant(node->kids[1])) return;
    const std::string& name = node->kids[0]->text;
    const Tree file = c.site.fileWith(nothing());
    for (std::size_t at = 0; at < file->kids.size() && runsFirst(c, name); ++at) {
        const Tree& item = file->kids[at];
        for (std::size_t i = 0; is(item, Form::Declaration) && i < item->kids.size(); ++i) {
            const Tree fresh = valueOf(node->kids[1]) == 0 ? node->kids[0] : node;
            if (same(item->kids[i], node->kids[0])) {
                c.offerFile(withKid(file, at, withKid(item, i, fresh)), true);
            }
        }
    }
}

void inlineValues(const Context& c, const Tree& node) {
    for (std::size_t i = 0; declaresVariables(c.site) && i < node->kids.size(); ++i) {
        const std::string name = rootName(node->kids[i]);
        const Tree value = initialiser(node->kids[i]);
        const Tree scope = withKid(c.site.parent->node, c.site.index, without(node, i));
        if (mentions(scope, name) == 0) {
            c.offerFile(c.site.parent->fileWith(scope), !value || isPure(value));
        } else if (value && !is(value, Form::Braces) && !mayWrite(scope, name)) {
            const bool sure = isConstant(value) &&
                              c.facts.typeOf(value) == c.facts.typeOf(atom(name)) &&
                              node->text.find("long") == std::string::npos;
            c.offerFile(c.site.parent->fileWith(substitute(scope, name, value)), sure);
        }
    }
    if (!is(node, Form::Binary, "=") || !isName(node->kids[0])) return;
    const std::string& name = node->kids[0]->text;
    if (c.facts.declarations(name) != 1) return;
    // The assignment goes, and its value stands wherever the variable was read.
    const Tree file = transform(
        c.site.fileWith(c.site.isDiscarded() ? nothing() : node->kids[1]),
        [&](const Tree& item) -> Tree {
            for (std::size_t i = 0; is(item, Form::Declaration) && i < item->kids.size(); ++i) {
                if (same(item->kids[i], node->kids[0])) return without(item, i);
            }
            return nullptr;
        });
    if (!mayWrite(file, name) && mentions(node->kids[1], name) == 0) {
        c.offerFile(substitute(file, name, node->kids[1]), false);
    }
}

void reuseVariables(const Context& c, const Tree& node) {
    if (!declaresVariables(c.site)) return;
    for (std::size_t i = 0; i < node->kids.size(); ++i) {
        const Tree& gone = node->kids[i];
        if (!isName(gone)) continue;
        const Tree scope = withKid(c.site.parent->node, c.site.index, without(node, i));
        for (const Tree& kept : node->kids) {
            if (kept == gone) break;
            if (isName(target(kept))) {
                c.offerFile(c.site.parent->fileWith(substitute(scope, gone->text, target(kept))),
                            false);
            }
        }
    }
}

}  // namespace

Rewrites declarationRewrites() {
    return {{"shorter types", shorterTypes},  {"merged declarations", mergeDeclarations},
            {"globals", makeGlobal},          {"starting values", startingValues},
            {"inlined values", inlineValues}, {"reused variables", reuseVariables}};
}

}  // namespace golf
