#include "syntax/printer.hpp"

#include <cctype>

namespace golf {
namespace {

constexpr int kOrLevel = 3;
constexpr int kPrefixLevel = 13;
constexpr int kPostfixLevel = 14;

bool isWordByte(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '$' ||
           static_cast<unsigned char>(c) > '\x7f';
}

bool wouldMerge(std::string_view last, char next) {
    const char end = last.back();
    const bool numeric =
        std::isdigit(static_cast<unsigned char>(last[last[0] == '.' && last.size() > 1 ? 1 : 0])) !=
        0;
    if (isWordByte(next)) return isWordByte(end) || end == '"' || end == '\'' || numeric;
    if (numeric) {
        return next == '.' || next == '\'' || ((next == '+' || next == '-') && (end | ' ') == 'e');
    }
    if (next == '"' || next == '\'') return among(last, "L u U u8 R LR uR UR u8R");
    if (last.size() > 2 || isWordByte(end)) return false;
    if (last.size() == 1 && end == next) {
        return std::string_view("+-&|<=:/#").find(end) != std::string_view::npos;
    }
    return (last == "/" && next == '*') || (last == "-" && next == '>') ||
           (next == '=' && among(last, "+ - * / % & | ^ ! < > << >>"));
}

int level(const Tree& tree) {
    switch (tree->form) {
        case Form::Sequence:
            return tree->kids.empty() ? kPostfixLevel : kCommaLevel;
        case Form::Choice:
            return kAssignmentLevel;
        case Form::Binary:
            return precedence(tree->text);
        case Form::Prefix:
        case Form::Cast:
            return kPrefixLevel;
        default:
            return kPostfixLevel;
    }
}

/// Whether an `else` after this statement would be taken by an `if` inside it.
bool catchesElse(const Tree& tree) {
    if (tree->form == Form::If && isNothing(tree->kids[2])) return true;
    const bool open = tree->form == Form::If || tree->form == Form::For ||
                      tree->form == Form::ForEach || tree->form == Form::Headed;
    return open && catchesElse(tree->kids.back());
}

class Printer {
  public:
    std::string file(const Tree& tree) {
        for (const Tree& item : tree->form == Form::List ? tree->kids : Trees{tree}) {
            isExpression(item) ? expression(item) : statement(item);
        }
        return out_.text();
    }

  private:
    void list(const Trees& trees, std::size_t first, const char* open, const char* close) {
        out_.add(open);
        for (std::size_t i = first; i < trees.size(); ++i) {
            if (i > first) out_.add(",");
            expression(trees[i], kAssignmentLevel);
        }
        out_.add(close);
    }

    void between(const char* open, const Tree& tree, const char* close) {
        out_.add(open);
        expression(tree);
        out_.add(close);
    }

    void expression(const Tree& tree, int least = kCommaLevel) {
        const Trees& kids = tree->kids;
        const int own = level(tree);
        if (own < least) return between("(", tree, ")");
        switch (tree->form) {
            case Form::Cast:
                out_.add("(" + tree->text + ")");
                return expression(kids[0], own);
            case Form::Prefix:
                out_.add(tree->text);
                return expression(kids[0], own);
            case Form::Postfix:
            case Form::Member:
                expression(kids[0], own);
                return out_.add(tree->text);
            case Form::Binary:
                expression(kids[0], own == kAssignmentLevel ? kOrLevel : own);
                out_.add(tree->text);
                return expression(kids[1], own == kAssignmentLevel ? own : own + 1);
            case Form::Choice:
                expression(kids[0], kOrLevel);
                between("?", kids[1], ":");
                return expression(kids[2], own);
            case Form::Call:
                expression(kids[0], own);
                return list(kids, 1, "(", ")");
            case Form::Index:
                expression(kids[0], own);
                return between("[", kids[1], "]");
            case Form::Braces:
                expression(kids[0], own);
                return list(kids, 1, "{", "}");
            case Form::Brackets:
                return between("(", kids[0], ")");
            case Form::Lambda:
                statement(kids[0]);
                return block(items(kids[1]));
            case Form::Declaration:
                out_.add(tree->text);
                [[fallthrough]];
            case Form::Sequence:
                return list(kids, 0, "", "");
            default:
                return out_.add(tree->text);
        }
    }

    void block(const Trees& statements) {
        out_.add("{");
        for (const Tree& item : statements) statement(item);
        const bool endsInLabel = !statements.empty() && is(statements.back(), Form::Verbatim) &&
                                 statements.back()->kids.back()->text == ":";
        out_.add(endsInLabel ? ";" : "");
        out_.add("}");
    }

    void statement(const Tree& tree) {
        const Trees& kids = tree->kids;
        if (isExpression(tree) || tree->form == Form::Declaration) return between("", tree, ";");
        switch (tree->form) {
            case Form::If:
                between("if(", kids[0], ")");
                if (isNothing(kids[2])) return statement(kids[1]);
                catchesElse(kids[1]) ? block({kids[1]}) : statement(kids[1]);
                out_.add("else");
                return statement(kids[2]);
            case Form::For:
                between("for(", kids[0], ";");
                expression(kids[1]);
                between(";", kids[2], ")");
                return statement(kids[3]);
            case Form::ForEach:
                between("for(", kids[0], ":");
                between("", kids[1], ")");
                return statement(kids[2]);
            case Form::Headed:
                out_.add(tree->text);
                between("(", kids[0], ")");
                return statement(kids[1]);
            case Form::Do:
                out_.add("do");
                statement(kids[0]);
                return between("while(", kids[1], ");");
            case Form::Return:
                return between("return", kids[0], ";");
            case Form::Function:
                out_.add(kids[0]->text);
                out_.add(tree->text);
                list(kids[1]->kids, 0, "(", ")");
                return block(items(kids[2]));
            case Form::Record:
                out_.add(tree->text);
                block(kids);
                return out_.add(";");
            case Form::Directive:
                return out_.addLine(tree->text);
            case Form::Verbatim:
                for (const Tree& token : kids) {
                    token->form == Form::Directive ? statement(token) : expression(token);
                }
                return;
            default:
                return block(kids);
        }
    }

    Writer out_;
};

}  // namespace

void Writer::add(std::string_view text) {
    if (text.empty()) return;
    if (last_ < text_.size() && wouldMerge(std::string_view(text_).substr(last_), text[0])) {
        text_ += ' ';
    }
    last_ = text_.size();
    text_ += text;
}

void Writer::addLine(std::string_view directive) {
    if (!text_.empty() && text_.back() != '\n') text_ += '\n';
    text_.append(directive) += '\n';
    last_ = text_.size();
}

std::string Writer::text() const {
    return text_.substr(0, text_.size() - (!text_.empty() && text_.back() == '\n' ? 1 : 0));
}

std::string join(const std::vector<Token>& tokens) {
    Writer out;
    for (const Token& token : tokens) {
        token.kind == Kind::Directive ? out.addLine(token.text) : out.add(token.text);
    }
    return out.text();
}

std::string joinDirective(const std::vector<Token>& tokens) {
    Writer out;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        // A bracket right after a macro's name would start its parameters.
        const bool apart = i == 2 && tokens[0].text == "define" && tokens[i].text == "(" &&
                           tokens[i].begin > tokens[1].end;
        out.add(apart ? " (" : tokens[i].text);
    }
    return "#" + out.text();
}

std::string print(const Tree& tree) {
    return Printer().file(tree);
}

}  // namespace golf
