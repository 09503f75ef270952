#include "rewrites/edit.hpp"

#include <algorithm>
#include <set>

#include "syntax/literals.hpp"

namespace golf {
namespace {

class Applier {
  public:
    Applier(const Program& program, const Edit& edit)
        : program_(program), changes_(edit.changes), open_(changes_.size()) {}

    Tree rebuilt(const Tree& tree) {
        return transform(tree, [this](const Tree& node) -> Tree {
            const Site* site = program_.siteOf(node);
            if (site == nullptr) return nullptr;
            bool within = false;
            for (std::size_t i = 0; i < changes_.size(); ++i) {
                if (open_[i]) continue;
                within = within || site->holds(&program_.sites()[changes_[i].old->place]);
                if (changes_[i].old != node) continue;
                open_[i] = true;
                Tree fresh = rebuilt(changes_[i].fresh);
                open_[i] = false;
                return fresh;
            }
            return within ? nullptr : node;
        });
    }

  private:
    const Program& program_;
    const std::vector<Change>& changes_;
    std::vector<bool> open_;
};

}  // namespace

Edit& Edit::replace(const Tree& old, Tree fresh) {
    if (old->place >= 0) changes.push_back({old, std::move(fresh)});
    return *this;
}

Edit& Edit::addGlobal(const Program& program, const Site& user, const Tree& variable) {
    const Trees& all = program.file()->parts;
    const auto own = [&](const Tree& node) {
        return node->symbol != 0 && node->symbol != variable->name()->symbol;
    };
    std::size_t at = user.topLevel().index;
    if (!contains(variable, own)) {
        while (at > 0 && !is(all[at - 1], Form::Directive) &&
               !(is(all[at - 1], Form::Variable) && same(all[at - 1]->type(), variable->type()))) {
            --at;
        }
    }
    changes.insert(changes.begin(), {all[at], sequence({variable, all[at]})});
    return *this;
}

Edit replacing(const Tree& old, Tree fresh, bool sure) {
    Edit edit;
    edit.sure = sure;
    return edit.replace(old, std::move(fresh));
}

Tree applied(const Program& program, const Edit& edit) {
    return Applier(program, edit).rebuilt(program.file());
}

bool overlap(const Program& program, const Edit& a, const Edit& b) {
    for (const Change& first : a.changes) {
        for (const Change& second : b.changes) {
            const Site& one = program.sites()[first.old->place];
            const Site& other = program.sites()[second.old->place];
            if (one.holds(&other) || other.holds(&one)) return true;
        }
    }
    return false;
}

}  // namespace golf
