#include "lex/outline.hpp"

#include <utility>

namespace golf {

/// What has been read of one declaration outside any function.
struct Outline::Declaration {
    std::size_t first = 0;
    std::size_t parameters = kNone;
    bool initialised = false;  ///< An = has been read, so an expression follows.
    bool trailing = false;     ///< Past the parameters, in a return type or member initialisers.
    bool scope = false;        ///< Its braces hold more declarations.
    bool isOperator = false;
};

Outline::Outline(std::string_view source) {
    for (Token& token : significant(source)) {
        (token.kind == Kind::Directive ? directives_ : tokens_).push_back(std::move(token));
    }
    pairBrackets();
    readDeclarations();
}

std::string_view Outline::text(std::size_t index) const {
    return index < tokens_.size() ? std::string_view(tokens_[index].text) : std::string_view();
}

Kind Outline::kind(std::size_t index) const {
    return index < tokens_.size() ? tokens_[index].kind : Kind::Other;
}

std::size_t Outline::partner(std::size_t index) const {
    return index < tokens_.size() ? partners_[index] : kNone;
}

void Outline::pairBrackets() {
    partners_.assign(tokens_.size(), kNone);
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
        if (!open.empty() && among(tokens_[open.back()].text + tokens_[i].text, "() [] {}")) {
            partners_[i] = open.back();
            partners_[open.back()] = i;
            open.pop_back();
        }
        enclosing_.push_back(open.empty() ? kNone : open.back());
        if (among(text(i), "( [ {")) open.push_back(i);
    }
}

void Outline::readDeclarations() {
    declares_.assign(tokens_.size(), false);
    Declaration declaration;
    Declaration oldStyle;  // As in f(a)char*a;{}, where a ; stands between the name and the body.
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
        const bool access = text(i) == ":" && among(text(i - 1), "public protected private");
        if (among(text(i), "; }") || access) {
            const bool body = text(i) == ";" && text(i + 1) == "{";
            declaration = body ? oldStyle : Declaration{i + 1};
        } else if (text(i) == "{" && partner(i) != kNone) {
            i = readBraces(declaration, i);
        } else {
            note(declaration, i);
            const bool typesFollow =
                declaration.parameters == i && kind(partner(i) + 1) == Kind::Identifier;
            if (typesFollow && partner(i) != kNone) oldStyle = declaration;
            if (among(text(i), "( [") && partner(i) != kNone) i = partner(i);
        }
    }
}

void Outline::note(Declaration& declaration, std::size_t index) {
    const std::string_view word = text(index);
    const bool hasParameters = declaration.parameters != kNone;
    declares_[index] = !declaration.initialised;
    if (word == "," && !declaration.trailing) {
        declaration.initialised = false;
        declaration.parameters = kNone;
    } else if (declaration.initialised) {
        return;
    } else if (word == "=" && text(index - 1) != "operator") {
        declaration.initialised = true;
    } else if (word == "operator") {
        declaration.isOperator = true;
    } else if (among(word, "struct class union namespace extern")) {
        declaration.scope = true;
        if (among(word, "struct class union") && !text(index + 1).empty()) {
            classes_.emplace(text(index + 1));
        }
    } else if (among(word, "-> :") && hasParameters) {
        declaration.trailing = true;
    } else if (word == "(" && !hasParameters &&
               !among(text(index - 1), "decltype alignas __attribute __attribute__")) {
        declaration.parameters = index;
    }
}

/// Returns the last token read: the opening brace where declarations follow, else the closing one.
std::size_t Outline::readBraces(Declaration& declaration, std::size_t open) {
    const std::size_t close = partner(open);
    if (declaration.initialised) return close;
    if (declaration.parameters != kNone) {
        const std::size_t name = declaration.parameters - 1;
        const bool plain = kind(name) == Kind::Identifier && !declaration.isOperator &&
                           classes_.count(text(name)) == 0;
        functions_.push_back(
            {std::string(plain ? text(name) : ""), declaration.first, open, close});
        declaration = {close + 1};
    } else if (declaration.scope) {
        declaration = {open + 1};
        return open;
    }
    return close;
}

}  // namespace golf
