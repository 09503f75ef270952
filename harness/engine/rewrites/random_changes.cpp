// Blind changes, which find what is true of one program alone. Only a test can tell if one holds.
#include "rewrites/toolkit.hpp"

namespace golf {
namespace {

class Changer {
  public:
    Changer(const Program& program, const Site& site, std::mt19937& random)
        : program_(program), site_(site), node_(site.node), random_(random) {}

    Edit any() {
        if (site_.role == Role::Fixed || isNothing(node_)) return {};
        const bool movable = site_.role == Role::Statement ||
                             (site_.isDiscarded() && site_.under(Form::Sequence) != nullptr);
        if (movable && !is(node_, Form::Variable) && !is(node_, Form::Sequence) && below(3) != 0) {
            return moved();
        }
        const Tree fresh = isExpression(node_) ? changed() : nullptr;
        bool sure = false;
        return fresh && !same(fresh, node_) && fits(program_, site_, fresh, sure)
                   ? guess(node_, fresh)
                   : Edit{};
    }

  private:
    std::size_t below(std::size_t count) { return random_() % count; }

    template <typename Item>
    Item oneOf(std::initializer_list<Item> all) {
        return all.begin()[below(all.size())];
    }

    const Site& siteIn(const Site& whole) { return (&whole)[below(whole.end - &whole)]; }

    Tree variable() {
        const Sites visible = visibleAt(program_, site_);
        for (std::size_t tries = 0; tries < visible.size(); ++tries) {
            const Tree& one = visible[below(visible.size())]->node;
            if (program_.typeOf(one)->isInteger()) return one->name();
        }
        return number(1);
    }

    Tree atom() {
        if (below(3) != 0) return variable();
        return number(static_cast<long>(below(below(4) == 0 ? 100 : oneOf({3, 10}))));
    }

    std::string sign() {
        return oneOf({"+", "-", "*", "/", "%", "&", "|", "^", "<", ">", "+", "-", "<", ">",
                      "==", ">>", "&&", "||"});
    }

    Tree otherConstant(long value) {
        const long step = oneOf({-1, 1, -2, 2});
        return below(2) == 0 ? number(value + step)
                             : number(static_cast<long>(
                                   below(value > 99 || value < 0 || below(3) == 0 ? 100 : 10)));
    }

    Tree otherOperator() {
        if (is(node_, Form::Choice)) {
            return oneOf({binary(node_->test(), sign(), node_->no()),
                          choice(node_->test(), node_->no(), node_->yes())});
        }
        if (isStep(node_)) {
            return make(oneOf({Form::Prefix, Form::Postfix}), oneOf({"++", "--"}), node_->parts);
        }
        if (is(node_, Form::Prefix)) return prefix(oneOf({"-", "~", "!"}), node_->operand());
        if (!is(node_, Form::Binary)) return nullptr;
        if (isAssignment(node_)) {
            return below(5) == 0
                       ? prefix(oneOf({"++", "--"}), node_->left())
                       : withText(node_, oneOf({"=", "=",
                                                "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^="}));
        }
        if (below(4) == 0 && is(node_->left(), Form::Binary)) {
            return binary(node_->left()->left(), node_->left()->text,
                          binary(node_->left()->right(), node_->text, node_->right()));
        }
        if (below(3) == 0 && is(node_->right(), Form::Binary)) {
            return binary(binary(node_->left(), node_->text, node_->right()->left()),
                          node_->right()->text, node_->right()->right());
        }
        return below(4) == 0 ? binary(node_->right(), sign(), node_->left())
                             : withText(node_, sign());
    }

    /// A text loses a stretch, which may be padding that nothing prints.
    Tree shorterText() {
        std::string text = node_->text;
        if (text.empty()) return nullptr;
        const std::size_t length = 1 + below(oneOf<std::size_t>({1, 1, 4, 12}));
        return stringOf(text.erase(
            below(2) == 0 ? text.size() - std::min(length, text.size()) : below(text.size()),
            length));
    }

    Tree changed() {
        if (is(node_, Form::String)) return shorterText();
        const bool integer = program_.typeOf(node_)->isInteger();
        if (site_.role == Role::Place) return integer ? variable() : nullptr;
        const std::size_t kind = below(12);
        if (kind < 2) {
            return valueOf(node_) ? otherConstant(valueOf(node_).value_or(0)) : siteIn(site_).node;
        }
        if (kind < 5) return otherOperator();
        if (!integer) return nullptr;
        if (kind < 7) return atom();
        if (kind == 7) {
            return node_->parts.empty() ? prefix(oneOf({"-", "~", "!"}), node_)
                                        : prefix(oneOf({"-", "~", "!"}), variable());
        }
        if (kind == 8) return node_->parts.empty() ? nullptr : binary(variable(), sign(), atom());
        if (kind == 9) {
            return is(node_, Form::Name)
                       ? make(oneOf({Form::Prefix, Form::Postfix}), oneOf({"++", "--"}), {node_})
                       : binary(siteIn(site_).node, sign(), atom());
        }
        if (kind == 10) {
            return is(node_, Form::Binary) && is(node_->left(), Form::Name) &&
                           precedence(node_->text) > kRelationLevel
                       ? withText(node_, node_->text + "=")
                       : binary(node_, sign(), atom());
        }
        const Site& other = siteIn(site_.owner() != nullptr ? *site_.owner() : site_);
        return other.isRvalue() && program_.typeOf(other.node)->isInteger() ? other.node : nullptr;
    }

    /// The statement goes elsewhere: beside another, or in place of a value.
    Edit moved() {
        const Site& target = siteIn(*site_.owner());
        if (target.role == Role::Fixed || target.holds(&site_) || site_.holds(&target)) return {};
        const Tree copied = copyOf(node_);
        Edit edit = guess(node_, nothing());
        if (target.role == Role::Statement ||
            (target.isDiscarded() && isExpression(node_) && !isNothing(target.node))) {
            return edit.replace(target.node, below(2) == 0 ? sequence({copied, target.node})
                                                           : sequence({target.node, copied}));
        }
        if (!isExpression(node_) || !program_.typeOf(node_)->isInteger() ||
            target.role == Role::Place) {
            return {};
        }
        const bool changes = isStep(node_) || isAssignment(node_);
        const Sites uses = within(*site_.owner(), [&](const Site& each) {
            return changes && each.isRvalue() && !site_.holds(&each) &&
                   same(each.node, node_->left());
        });
        if (!uses.empty() && below(4) != 0) {
            return edit.replace(uses[below(uses.size())]->node,
                                isStep(node_) ? make(oneOf({Form::Prefix, Form::Postfix}),
                                                     node_->text, node_->parts)
                                              : copied);
        }
        if (!program_.typeOf(target.node)->isInteger()) return {};
        return edit.replace(target.node, target.node->parts.empty()
                                             ? oneOf({copied, prefix("!", copied)})
                                             : oneOf({binary(target.node, sign(), copied),
                                                      sequence({copied, target.node})}));
    }

    const Program& program_;
    const Site& site_;
    const Tree& node_;
    std::mt19937& random_;
};

}  // namespace

Edit randomChange(const Program& program, const Site& site, std::mt19937& random) {
    Edit edit = Changer(program, site, random).any();
    edit.rewrite = kRandomChanges;
    return edit;
}

}  // namespace golf
