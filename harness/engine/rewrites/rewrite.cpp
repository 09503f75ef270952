#include "rewrites/rewrite.hpp"

namespace golf {

const Site* Site::inside(Form form) const {
    const Site* site = this;
    while (site != nullptr && site->node->form != form) site = site->parent;
    return site;
}

Tree Site::fileWith(const Tree& fresh) const {
    return parent == nullptr ? fresh : parent->fileWith(withKid(parent->node, index, fresh));
}

void Pair::offer(const Tree& fresh, bool sure) const {
    const Site& parent = *context.site.parent;
    const Trees kids = is(fresh, Form::List) ? fresh->kids : Trees{fresh};
    context.offerFile(parent.fileWith(splice(parent.node, context.site.index, 2, kids)), sure);
}

std::optional<Pair> pairAt(const Context& context) {
    const Site& site = context.site;
    if (site.parent == nullptr || !is(site.parent->node, Form::Sequence)) return std::nullopt;
    const Trees& all = site.parent->node->kids;
    if (site.index + 1 == all.size()) return std::nullopt;
    const bool last = site.index + 2 == all.size();
    return Pair{context, site.node, all[site.index + 1], last ? site.parent->role : site.role};
}

}  // namespace golf
