#include "rewrites/rules.hpp"

#include <sstream>

#include "rewrites/toolkit.hpp"
#include "syntax/parser.hpp"

namespace golf {
namespace {

struct Rule {
    Trees from;
    Tree to;
    char trust;  ///< The first sign of its arrow.
    bool (Site::*suits)() const;
    bool needsGnu;
    bool keepsOrder;
    /// The letters that always run on one side, and only after some test on the other.
    std::string guarded;
};

/// The letter that a node of a pattern stands for, or 0.
char letterOf(const Tree& pattern) {
    return is(pattern, Form::Name) && pattern->text.size() == 1 ? pattern->text[0] : '\0';
}

Tree withoutBlocks(const Tree& tree) {
    return transform(tree, [](const Tree& node) {
        return is(node, Form::Block) || is(node, Form::Brackets) ? withoutBlocks(node->body())
                                                                 : nullptr;
    });
}

Tree parsedPattern(const std::string& text) {
    const Tree file = Parser(significant("void F(){" + text + ";}"), false, false).file();
    if (contains(file, [](const Tree& node) { return is(node, Form::Unread); })) {
        throw std::logic_error("bad rule: " + text);
    }
    return withoutBlocks(file->parts[0]->body());
}

std::string lettersOf(const Tree& pattern) {
    std::string letters;
    visit(pattern, [&](const Tree& node) {
        if (letterOf(node) != 0 && !among(node->text, "k l m")) letters += node->text;
    });
    return letters;
}

/// The letters that run whichever way the pattern's tests go.
std::string alwaysRun(const Tree& pattern) {
    if (letterOf(pattern) != 0) return lettersOf(pattern);
    if (is(pattern, Form::Binary, "&& ||")) return alwaysRun(pattern->left());
    std::string letters;
    if (!is(pattern, {Form::Choice, Form::If})) {
        for (const Tree& part : pattern->parts) letters += alwaysRun(part);
        return letters;
    }
    for (const char letter : alwaysRun(pattern->yes())) {
        if (alwaysRun(pattern->no()).find(letter) != std::string::npos) letters += letter;
    }
    return alwaysRun(pattern->test()) + letters;
}

/// A => vouches for all but its variables, which may be elements that a test keeps in range.
std::string guardedLetters(const Tree& from, const Tree& to, char trust) {
    const auto runs = [](const Tree& side, char letter) {
        return alwaysRun(side).find(letter) != std::string::npos;
    };
    std::string letters;
    for (const char letter : trust == '=' ? "xy" : lettersOf(to)) {
        if (runs(from, letter) != runs(to, letter)) letters += letter;
    }
    return letters;
}

void addRules(std::string line, std::vector<Rule>& rules) {
    if (const std::size_t at = line.rfind(" @ "); at != std::string::npos) {
        std::istringstream operators(line.substr(at + 3));
        for (std::string sign; operators >> sign;) {
            std::string one;
            for (const char c : line.substr(0, at)) one += c == '@' ? sign : std::string(1, c);
            addRules(one, rules);
        }
        return;
    }
    const auto has = [&](const std::string& word) {
        const std::size_t at = line.find(word);
        if (at != std::string::npos) line.erase(at, word.size());
        return at != std::string::npos;
    };
    auto suits = &Site::isRewritable;
    if (has("truth: ")) suits = &Site::isTestedAtMost;
    if (has("unused: ")) suits = &Site::isDiscarded;
    const bool gnu = has("gnu: ");
    for (const std::string arrow : {" => ", " -> ", " ~> ", " <=> ", " <-> ", " <~> "}) {
        const std::size_t at = line.find(arrow);
        if (at == std::string::npos) continue;
        const Tree from = parsedPattern(line.substr(0, at));
        const Tree to = parsedPattern(line.substr(at + arrow.size()));
        const char trust = arrow[arrow.size() - 3];
        const bool keepsOrder = lettersOf(from) == lettersOf(to);
        const std::string guarded = guardedLetters(from, to, trust);
        rules.push_back({items(from), to, trust, suits, gnu, keepsOrder, guarded});
        if (arrow[1] == '<') {
            rules.push_back({items(to), from, trust, suits, gnu, keepsOrder, guarded});
        }
    }
}

class Matcher {
  public:
    explicit Matcher(const Program& program) : program_(program) {}

    bool match(const Tree& pattern, const Tree& tree) {
        if (const char letter = letterOf(pattern)) return bind(letter, tree);
        if (is(pattern, Form::Sequence)) return matchItems(pattern->parts, 0, items(tree), 0);
        if (const std::optional<long> value =
                is(pattern, Form::Number) ? valueOf(pattern) : std::nullopt) {
            return valueOf(tree) == value && program_.typeOf(tree)->fitsInt();
        }
        if (pattern->form != tree->form || pattern->text != tree->text || tree->symbol != 0) {
            return false;
        }
        return std::equal(pattern->parts.begin(), pattern->parts.end(), tree->parts.begin(),
                          tree->parts.end(),
                          [&](const Tree& a, const Tree& b) { return match(a, b); });
    }

    [[nodiscard]] Tree filled(const Tree& pattern) const {
        if (const char letter = letterOf(pattern)) return boundTo(letter);
        if (calledName(pattern) == "NOT") return negated(filled(pattern->argument(0)));
        Node copy = *pattern;
        for (Tree& part : copy.parts) part = filled(part);
        const Tree made = make(copy);
        const bool computes = is(made, Form::Binary, "+ - *") || is(made, Form::Prefix, "- ~");
        const bool constant = computes && allOf(made->parts, [](const Tree& part) {
                                  return valueOf(part).has_value();
                              });
        return constant ? gathered(program_, made) : made;
    }

    [[nodiscard]] bool isAllPure() const {
        return allOf(bound_, [&](const auto& each) {
            return each.first == 'f' || isPure(program_, each.second);
        });
    }

    [[nodiscard]] bool areHarmless(const std::string& letters) const {
        return allOf(letters, [&](char letter) { return isHarmless(program_, boundTo(letter)); });
    }

    [[nodiscard]] bool holdsJumps() const {
        return anyOf(bound_, [](const auto& each) { return jumpsOut(each.second, "continue"); });
    }

    bool sure = true;

  private:
    [[nodiscard]] Tree boundTo(char letter) const {
        for (const auto& [each, tree] : bound_) {
            if (each == letter) return tree;
        }
        return nullptr;
    }

    bool matchItems(const Trees& patterns, std::size_t next, const Trees& all, std::size_t at) {
        if (next == patterns.size()) return at == all.size();
        const bool many = std::isupper(letterOf(patterns[next])) != 0;
        const std::size_t known = bound_.size();
        const std::size_t least =
            many && next + 1 == patterns.size() ? all.size() : at + (many ? 0 : 1);
        for (std::size_t end = least; end <= std::min(all.size(), many ? SIZE_MAX : least); ++end) {
            if (match(patterns[next], many ? sequence(slice(all, at, end)) : all[at]) &&
                matchItems(patterns, next + 1, all, end)) {
                return true;
            }
            bound_.resize(known);
        }
        return false;
    }

    bool bind(char letter, const Tree& tree) {
        if (const Tree earlier = boundTo(letter)) return same(earlier, tree);
        if (!isOfClass(letter, tree)) return false;
        bound_.emplace_back(letter, tree);
        return true;
    }

    bool isOfClass(char letter, const Tree& tree) {
        if (std::isupper(letter) != 0 || letter == 'f') return true;
        if (letter == 's') return !is(tree, Form::Sequence) && !is(tree, Form::Label);
        if (!isExpression(tree) || is(tree, Form::Braces)) return false;
        if (letter <= 'e') return true;
        if (letter == 'p' || letter == 'q') return isBoolean(program_, tree);
        const Type* type = program_.typeOf(tree);
        if (letter == 'v' || letter == 'w') {
            return letter == 'v' ? type->sort == Sort::Library : type->isLibrary("string");
        }
        if (letter >= 'k' && letter <= 'm') return valueOf(tree) && type->fitsInt();
        sure = sure && (type->sort != Sort::Unknown || letter >= 'x');
        if (letter <= 'j') return type->isInteger() || type->sort == Sort::Unknown;
        const bool place = is(tree, Form::Name) || is(tree, Form::Index) ||
                           is(tree, Form::Member) || is(tree, Form::Prefix, "*");
        return place && (type->isScalar() || type->sort == Sort::Unknown) && isPure(program_, tree);
    }

    const Program& program_;
    std::vector<std::pair<char, Tree>> bound_;
};

/// A copy of a later item that is to be removed, so that the result can still hold it.
Tree loosened(const Tree& node, const Site& first, const Site& last) {
    for (const Site* later = first.end; later < last.end; later = later->end) {
        if (later->node == node) return copyOf(node);
    }
    return node->place >= 0 ? node : nullptr;
}

std::optional<Edit> tried(const Rule& rule, const Program& program, const Site& site) {
    const Site* last = &site;
    Matcher matcher(program);
    for (std::size_t i = 0; i < rule.from.size(); ++i) {
        if (i > 0 && (site.under(Form::Sequence) == nullptr || last->end == site.parent->end)) {
            return std::nullopt;
        }
        if (i > 0) last = last->end;
        if (!matcher.match(rule.from[i], last->node)) return std::nullopt;
    }
    if (!(last->*rule.suits)() || (rule.needsGnu && !program.dialect().extensions)) {
        return std::nullopt;
    }
    const Tree fresh = matcher.filled(rule.to);
    bool sure = matcher.sure && (rule.trust == '=' ||
                                 (rule.trust == '-' && (rule.keepsOrder || matcher.isAllPure())));
    sure = sure && !(is(rule.from.back(), Form::Loop) && matcher.holdsJumps() && !rule.keepsOrder);
    if (!fits(program, *last, fresh, sure) || (last == &site && same(fresh, site.node))) {
        return std::nullopt;
    }
    sure = sure && matcher.areHarmless(rule.guarded) &&
           (last != &site || keepsArithmetic(program, site.node, fresh));
    Edit edit = replacing(
        site.node, transform(fresh, [&](const Tree& node) { return loosened(node, site, *last); }),
        sure);
    for (const Site* later = site.end; later < last->end; later = later->end) {
        edit.remove(later->node);
    }
    return edit;
}

}  // namespace

Rewrite ruleRewrite(std::string_view name, std::string_view id, std::string_view rules,
                    Reach reach) {
    std::vector<Rule> all;
    std::istringstream lines{std::string(rules)};
    for (std::string line; std::getline(lines, line);) addRules(line, all);
    return {
        name, id,
        [all](const Program& program, const Site& site) {
            Edits edits;
            if (site.role == Role::Fixed) return edits;
            for (const Rule& rule : all) {
                const Tree& first = rule.from[0];
                const bool open = is(first, Form::Name) || is(first, Form::Number);
                if (!open && (first->form != site.node->form || first->text != site.node->text)) {
                    continue;
                }
                if (std::optional<Edit> edit = tried(rule, program, site)) {
                    edits.push_back(std::move(*edit));
                }
            }
            return edits;
        },
        reach};
}

}  // namespace golf
