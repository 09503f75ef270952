#include "syntax/parser.hpp"

#include <set>

#include "syntax/printer.hpp"

namespace golf {
namespace {

constexpr int kDeepest = 200;
constexpr std::string_view kTemplates =
    "vector map set multiset multimap unordered_map unordered_set list deque queue stack array "
    "priority_queue pair tuple bitset function greater less complex optional numeric_limits get "
    "basic_string valarray static_cast const_cast reinterpret_cast";
constexpr std::string_view kReserved =
    "if else for while do switch case default return break continue goto new delete throw try "
    "using typedef template struct class enum union namespace operator extern asm";

struct Unreadable {};

class Parser {
  public:
    explicit Parser(const std::vector<Token>& tokens) : tokens_(tokens) {
        for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
            if (among(tokens[i].text, "struct class using enum")) types_.insert(tokens[i + 1].text);
            keepBrackets_ |=
                tokens[i].kind == Kind::Directive && tokens[i].text.find("define") == 1;
        }
    }

    Parsed file() {
        Trees all;
        while (at_ < tokens_.size()) all.push_back(outerItem());
        return {make(Form::List, "", all), unread_};
    }

  private:
    [[nodiscard]] std::string_view peek(std::size_t ahead = 0) const {
        return at_ + ahead < tokens_.size() ? tokens_[at_ + ahead].text : std::string_view();
    }

    [[nodiscard]] bool at(Kind kind, std::size_t ahead = 0) const {
        return at_ + ahead < tokens_.size() && tokens_[at_ + ahead].kind == kind;
    }

    [[nodiscard]] bool atName() const {
        return at(Kind::Identifier) && !among(peek(), kReserved) && !among(peek(), kTypeWords);
    }

    std::string take() {
        if (at_ == tokens_.size()) throw Unreadable();
        return tokens_[at_++].text;
    }

    bool accept(std::string_view text) {
        const bool found = peek() == text;
        at_ += found ? 1 : 0;
        return found;
    }

    Tree before(std::string_view closer, Tree tree) {
        if (!accept(closer)) throw Unreadable();
        return tree;
    }

    /// Tokens up to one of `enders` outside brackets, and that one too.
    Tree verbatim(std::string_view enders) {
        Trees atoms;
        for (int depth = 0; at_ < tokens_.size();) {
            atoms.push_back(
                make(at(Kind::Directive) ? Form::Directive : Form::Atom, std::string(peek())));
            const std::string text = take();
            depth += (among(text, "( [ {") ? 1 : 0) - (among(text, ") ] }") ? 1 : 0);
            if (depth <= 0 && among(text, enders) && (text != "}" || peek() != ";")) break;
        }
        return make(Form::Verbatim, "", atoms);
    }

    Tree outerItem() {
        const std::size_t start = at_;
        depth_ = 0;
        try {
            if (among(peek(), "struct class") && peek(2) == "{") return record();
            if (among(peek(), "public private protected")) return verbatim(":");
            if (at(Kind::Directive) || among(peek(), "using typedef")) return statement();
            if (peek() == "[") return primary();
            const std::string type = peek() == "main" ? "" : declaredType();
            if (peek(1) != "(" || !hasBody()) return before(";", declaration(type));
            const std::string name = take();
            Trees parameters;
            for (take(); !accept(")"); accept(",")) {
                const std::string own = declaredType();
                parameters.push_back(make(Form::Declaration, own, {declarator()}));
            }
            return make(Form::Function, name,
                        {atom(type), make(Form::List, "", parameters), statement()});
        } catch (const Unreadable&) {
            at_ = start;
            ++unread_;
            return verbatim("; }");
        }
    }

    [[nodiscard]] bool hasBody() const {
        std::size_t ahead = 1;
        while (!peek(ahead).empty() && peek(ahead) != ")") ++ahead;
        return peek(ahead + 1) == "{";
    }

    Tree record() {
        std::string head = take();
        head += " " + take();
        Trees members;
        for (take(); !accept("}");) {
            members.push_back(at_ < tokens_.size() ? outerItem() : throw Unreadable());
        }
        return before(";", make(Form::Record, head, members));
    }

    /// A name with its scopes and template arguments.
    std::string name() {
        Writer out;
        do {
            if (accept("::")) out.add("::");
            if (!atName()) throw Unreadable();
            const bool isTemplate = among(peek(), kTemplates) && peek(1) == "<";
            out.add(take());
            for (int depth = 0; isTemplate && (depth > 0 || peek() == "<");) {
                if (peek() == ";") throw Unreadable();
                const std::string text = take();
                depth += text == "<" ? 1 : among(text, "> >>") ? -static_cast<int>(text.size()) : 0;
                out.add(text);
                if (depth <= 0) break;
            }
        } while (peek() == "::");
        return out.text();
    }

    /// Reads a type if one stands here, and otherwise reads nothing.
    std::string type() {
        const std::size_t start = at_;
        Writer out;
        bool named = false;
        for (; among(peek(), kTypeWords) || among(peek(), kQualifiers); out.add(take())) {
            named |= among(peek(), kTypeWords);
        }
        if (named || !atName()) return out.text();
        const bool qualified = at_ > start;
        const std::string text = name();
        const bool known = qualified || types_.count(text) != 0 || text.back() == '>' ||
                           among(text, "string std::string size_t FILE");
        if (at(Kind::Identifier) || (known && among(peek(), "* & && , )"))) {
            out.add(text);
            return out.text();
        }
        at_ = start;
        return "";
    }

    std::string declaredType() {
        std::string text = type();
        return text.empty() ? throw Unreadable() : text;
    }

    Tree declarator() {
        if (among(peek(), "* & &&")) {
            const std::string mark = take();
            const Tree rest = declarator();
            if (is(rest, Form::Binary)) return withKid(rest, 0, prefix(mark, rest->kids[0]));
            return prefix(mark, rest);
        }
        if (among(peek(), ", )")) return nothing();
        if (!atName()) throw Unreadable();
        Tree target = suffixes(atom(take()));
        if (peek() == "{") target = arguments(Form::Braces, target, "}");
        return accept("=") ? binary(target, "=", expression(kAssignmentLevel)) : target;
    }

    Tree declaration(const std::string& type) {
        Trees declarators;
        do {
            declarators.push_back(declarator());
            if (isNothing(declarators.back())) throw Unreadable();
        } while (accept(","));
        return make(Form::Declaration, type, declarators);
    }

    Tree clause(std::string_view ender) {
        if (peek() == ender) return nothing();
        const std::size_t start = at_;
        const std::string text = type();
        if (!text.empty() && peek() != "(") return declaration(text);
        at_ = start;
        return expression();
    }

    Tree condition() {
        before("(", nullptr);
        return before(")", expression());
    }

    Tree forLoop() {
        before("(", nullptr);
        const Tree first = clause(";");
        if (accept(":")) {
            return make(Form::ForEach, "", {first, before(")", expression()), statement()});
        }
        before(";", nullptr);
        return make(Form::For, "",
                    {first, before(";", optional(";")), before(")", optional(")")), statement()});
    }

    Tree statement() {
        if (++depth_ > kDeepest) throw Unreadable();
        Tree tree = bareStatement();
        --depth_;
        return tree;
    }

    Tree bareStatement() {
        if (at(Kind::Directive)) return make(Form::Directive, take());
        if (among(peek(), "break continue goto using typedef struct")) return verbatim(";");
        if (among(peek(), "case default") || (atName() && peek(1) == ":")) return verbatim(":");
        if (accept("{")) {
            Trees all;
            while (!accept("}")) all.push_back(statement());
            return sequence(all);
        }
        if (accept("if")) {
            return make(Form::If, "",
                        {condition(), statement(), accept("else") ? statement() : nothing()});
        }
        if (accept("for")) return forLoop();
        if (among(peek(), "while switch")) {
            const std::string word = take();
            return make(Form::Headed, word, {condition(), statement()});
        }
        if (accept("do")) {
            return make(Form::Do, "", {before("while", statement()), before(";", condition())});
        }
        if (accept("return")) return make(Form::Return, "", {before(";", optional(";"))});
        Tree head = clause(";");
        if (keepBrackets_ && is(head, Form::Call) && peek() != ";") {  // A macro that opens a loop.
            const Tree arguments = sequence({head->kids.begin() + 1, head->kids.end()});
            return make(Form::Headed, head->kids[0]->text, {arguments, statement()});
        }
        return before(";", head);
    }

    Tree optional(std::string_view ender) { return peek() == ender ? nothing() : expression(); }

    Tree expression(int least = kCommaLevel) {
        Tree left = unary();
        for (int length = 0; ++length < kDeepest * kDeepest;) {
            const int level = peek() == "?" ? kAssignmentLevel : precedence(peek());
            if (level < least) return left;
            const std::string op = take();
            const Tree then = op == "?" ? before(":", optional(":")) : nullptr;
            if (++depth_ > kDeepest) break;
            const Tree right = expression(level == kAssignmentLevel ? level : level + 1);
            --depth_;
            if (then) {
                left = choice(left, then, right);
            } else {
                left = op == "," ? sequence({left, right}) : binary(left, op, right);
            }
        }
        throw Unreadable();
    }

    Tree unary() {
        if (++depth_ > kDeepest) throw Unreadable();
        Tree tree;
        if (among(peek(), "+ - ! ~ * & ++ --")) {
            const std::string op = take();
            tree = prefix(op, unary());
        } else if (const std::string target = cast(); !target.empty()) {
            tree = make(Form::Cast, target, {unary()});
        } else {
            tree = suffixes(primary());
        }
        --depth_;
        return tree;
    }

    std::string cast() {
        const std::size_t start = at_;
        std::string text = accept("(") ? type() : "";
        while (!text.empty() && among(peek(), "* &")) text += take();
        if (!text.empty() && accept(")")) return text;
        at_ = start;
        return "";
    }

    Tree arguments(Form form, const Tree& head, std::string_view closer) {
        Trees kids{head};
        for (take(); !accept(closer);) {
            kids.push_back(expression(kAssignmentLevel));
            if (peek() != closer) before(",", nullptr);
        }
        return make(form, "", kids);
    }

    Tree suffixes(Tree tree) {
        while (true) {
            if (peek() == "(") {
                tree = arguments(Form::Call, tree, ")");
            } else if (accept("[")) {
                tree = make(Form::Index, "", {tree, before("]", optional("]"))});
            } else if (among(peek(), ". ->") && at(Kind::Identifier, 1)) {
                const std::string op = take();
                tree = make(Form::Member, op + take(), {tree});
            } else if (among(peek(), "++ --")) {
                tree = make(Form::Postfix, take(), {tree});
            } else {
                return tree;
            }
        }
    }

    Tree primary() {
        if (accept("(")) {
            const Tree inner = before(")", expression());
            return keepBrackets_ ? make(Form::Brackets, "", {inner}) : inner;
        }
        if (peek() == "{") return arguments(Form::Braces, nothing(), "}");
        if (peek() == "[") {
            Trees head;
            while (peek() != "{") head.push_back(atom(take()));
            return make(Form::Lambda, "", {make(Form::Verbatim, "", head), statement()});
        }
        if (at(Kind::Number) || at(Kind::Character)) return atom(take());
        if (at(Kind::String)) {
            std::string text = take();
            while (at(Kind::String)) text += take();
            return atom(text);
        }
        const Tree head = atom(among(peek(), kTypeWords) ? take() : name());
        return peek() == "{" ? arguments(Form::Braces, head, "}") : head;
    }

    const std::vector<Token>& tokens_;
    std::set<std::string> types_;
    std::size_t at_ = 0;
    std::size_t unread_ = 0;
    int depth_ = 0;
    bool keepBrackets_ = false;
};

}  // namespace

Parsed parse(const std::vector<Token>& tokens) {
    return Parser(tokens).file();
}

}  // namespace golf
