#include "syntax/literals.hpp"
#include "syntax/printer.hpp"

namespace golf {
namespace {

constexpr int kPrefixLevel = 13;
constexpr int kPostfixLevel = 14;

/// How tightly the tree holds together. It needs brackets where more than that is asked for.
int levelOf(const Tree& tree) {
    if (is(tree, Form::Sequence)) return tree->parts.empty() ? kPostfixLevel : kCommaLevel;
    if (is(tree, Form::Choice)) return kAssignmentLevel;
    if (is(tree, Form::Binary)) return precedence(tree->text);
    return is(tree, Form::Prefix) ? kPrefixLevel : kPostfixLevel;
}

}  // namespace

void Printer::name(const Tree& tree) {
    const LibraryGroup* group = tree->symbol == 0 ? libraryGroup(tree->text) : nullptr;
    // In C, a name such as `min` or `list` is not from the library.
    if (group != nullptr && dialect_.isC && (group->traits & kInStd) != 0) group = nullptr;
    // __builtin_ is paid for at each use, and a header only once.
    if (group != nullptr) {
        needs_[group] += (group->traits & kBuiltin) != 0 || needs_[group] == 0 ? 1 : 0;
    }
    const bool inStd =
        group != nullptr ? (group->traits & kInStd) != 0 : (tree->flags & kStandard) != 0;
    if (inStd && (tree->flags & kBare) == 0) {
        stdBytes_ += 5;
        if (includes_ != nullptr && !opensStd_) out_.add("std::");
    }
    // Where only the size is wanted, any letter will do.
    if (tree->symbol != 0 && (tree->flags & kPinned) == 0 && names_ != Names::AsWritten) {
        out_.add(names_ == Names::Short ? spellings_.at(tree->symbol) : "a");
    } else if (includes_ != nullptr && includes_->builtins.count(group) != 0) {
        out_.add("__builtin_" + tree->text);
    } else {
        out_.add(tree->text.empty() ? "_" : tree->text);
    }
    if ((tree->flags & kTemplate) != 0) commas(tree->parts, 0, "<", ">");
}

void Printer::commas(const Trees& parts, std::size_t first, std::string_view open,
                     std::string_view close) {
    out_.add(open);
    for (std::size_t i = first; i < parts.size(); ++i) {
        if (i > first) out_.add(",");
        // In array<int,(a>b)>, a bare > would end the list.
        const bool closes = open == "<" && is(parts[i], Form::Binary, "> >>");
        expression(parts[i], closes ? kPostfixLevel : kAssignmentLevel);
    }
    out_.add(close);
}

void Printer::words(const Tree& tree) {
    for (const Tree& part : tree->parts) {
        is(part, Form::Directive) ? out_.addLine(part->text) : expression(part);
    }
}

void Printer::cast(const Tree& tree, int least) {
    const bool oneWord = !dialect_.isC && tree->type()->parts.size() == 1;
    // int(a+b) is shorter than (int)(a+b). But at the start of a statement, int(a) would declare a.
    if (oneWord && (least > kPrefixLevel || levelOf(tree->operand()) < kPrefixLevel) &&
        least > kCommaLevel) {
        words(tree->type());
        out_.add("(");
        expression(tree->operand(), kAssignmentLevel);
        return out_.add(")");
    }
    // (char*)p, or ((char*)p)[1]
    out_.add(least > kPrefixLevel ? "((" : "(");
    words(tree->type());
    out_.add(")");
    expression(tree->operand(), kPrefixLevel);
    out_.add(least > kPrefixLevel ? ")" : "");
}

void Printer::operation(const Tree& tree) {
    const int level = levelOf(tree);
    // The middle of a?b,c:d is closed in by its signs, and never needs brackets.
    if (is(tree, Form::Choice)) {
        expression(tree->test(), level + 1);
        out_.add("?");
        expression(tree->yes());
        out_.add(":");
        // In C, an assignment cannot follow the colon.
        return expression(tree->no(),
                          level + (dialect_.isC && is(tree->no(), Form::Binary) ? 1 : 0));
    }
    // a-b-c groups to the left and a=b=c to the right, so the other side must bind tighter.
    const bool assigns = level == kAssignmentLevel;
    expression(tree->left(), assigns ? level + 1 : level);
    out_.add(tree->text);
    expression(tree->right(), assigns ? level : level + 1);
}

void Printer::expression(const Tree& tree, int least) {
    const bool bracketed = levelOf(tree) < least;
    if (bracketed) out_.add("(");
    switch (tree->form) {
        case Form::Name:
            name(tree);
            break;
        case Form::String:
            out_.add(stringSpelling(tree->text, dialect_));
            break;
        case Form::Prefix:
            out_.add(tree->text);
            // `sizeof a` needs no brackets, but sizeof(int) and sizeof((int)a) do.
            tree->text == "sizeof" &&
                    (is(tree->operand(), Form::Words) || is(tree->operand(), Form::Cast))
                ? commas(tree->parts, 0, "(", ")")
                : expression(tree->operand(), kPrefixLevel);
            break;
        case Form::Postfix:
            expression(tree->operand(), kPostfixLevel);
            out_.add(tree->text);
            break;
        case Form::Binary:
        case Form::Choice:
            operation(tree);
            break;
        case Form::Call:
            expression(tree->callee(), kPostfixLevel);
            commas(tree->parts, 1, "(", ")");
            break;
        case Form::Index:
            expression(tree->left(), kPostfixLevel);
            out_.add("[");
            expression(tree->right());
            out_.add("]");
            break;
        case Form::Member:
        case Form::Scoped:
            expression(tree->left(), kPostfixLevel);
            out_.add(is(tree, Form::Scoped) ? "::" : tree->text);
            // The size of v.size() is no std::size, so a library's member is written as it is.
            tree->right()->symbol != 0 ? name(tree->right()) : out_.add(tree->right()->text);
            if (tree->right()->symbol == 0 && !tree->right()->parts.empty()) {
                commas(tree->right()->parts, 0, "<", ">");
            }
            break;
        case Form::Cast:
            cast(tree, least);
            break;
        case Form::Braces:
            expression(tree->type());
            commas(tree->parts, 1, "{", "}");
            break;
        case Form::Brackets:
            out_.add("(");
            expression(tree->operand());
            out_.add(")");
            break;
        case Form::Lambda:
            function(tree);
            break;
        case Form::Sequence:
            commas(tree->parts, 0, "", "");
            break;
        case Form::Words:
        case Form::Unread:
            words(tree);
            break;
        // A number, a character or a word, as it was written.
        default:
            out_.add(tree->text);
    }
    if (bracketed) out_.add(")");
}

}  // namespace golf
