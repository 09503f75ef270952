#include "shrink/walk.hpp"

#include <algorithm>
#include <utility>

#include "meaning/reader.hpp"
#include "shrink/formulas.hpp"
#include "shrink/stepper.hpp"
#include "syntax/printer.hpp"

namespace golf {
namespace {

constexpr double kHottest = 2.5 * kByte;
constexpr double kColdest = 0.3 * kByte;
/// The steps of a round, for each node of the program.
constexpr double kLeastEffort = 10;
constexpr double kMostEffort = 100;
constexpr double kExploringEffort = 15;
constexpr double kBlindEffort = 8;
/// Random changes hide the patterns that the rewrites know. So they must gain at once, but in some
/// of the rounds that follow so many without a gain.
constexpr int kPatientRounds = 3;
constexpr double kWildness = 0.6;
constexpr double kLowering = 0.3;
constexpr double kExploringLowering = 0.8;
constexpr int kMostLowerings = 16;
constexpr double kFocus = 0.5;
constexpr long kLeastFocus = 8;
/// A random change may cost only this share of what an edit may, or junk would pile up.
constexpr double kRandomHeat = 0.5;
constexpr double kRandomShare = 0.5;
constexpr double kDoubleShare = 0.3;
constexpr double kFormulaShare = 0.1;
/// A round whose result costs this much more is still the next one's start, now and then.
constexpr double kDrift = 2 * kByte;
constexpr long kWorthPolishing = 2 * kByte;
constexpr double kKicks = 0.5;
constexpr int kMostUnwrappings = 200;
constexpr double kUnwrapping = 0.8;
/// How often a change of plan is a guess, where nothing can test it at once.
constexpr double kDaring = 0.3;
constexpr int kMostMisses = 500;
constexpr std::size_t kMostResults = 8;

/// A formula may leave a table or a function with no use.
Tree withoutUnused(const Program& program) {
    Edit all;
    for (const Site& site : program.sites()) {
        for (const Edit& edit : rewriteNamed("unusedDeclaration").apply(program, site)) {
            all.changes.insert(all.changes.end(), edit.changes.begin(), edit.changes.end());
        }
    }
    return applied(program, all);
}

class Walker {
  public:
    Walker(const Tree& file, const Options& options, Trials& trials, const Walk& plan)
        : options_(options),
          trials_(trials),
          plan_(plan),
          dice_(plan.seed),
          at_(file, options, trials, dice_) {}

    Candidates walk() {
        State base = now();
        while (goesOn()) {
            const State reached = annealed(base);
            stale_ = reached.cost < base.cost ? 0 : stale_ + 1;
            const bool close =
                static_cast<double>(reached.cost - base.cost) <= dice_.allowance(kDrift);
            if (reached.modelled && (close || !base.modelled) && !plan_.explores) base = reached;
            results_.push_back(reached);
        }
        return results();
    }

  private:
    [[nodiscard]] const State& now() const { return at_.now(); }
    [[nodiscard]] bool goesOn() const { return progress() < 1; }
    [[nodiscard]] double seconds() const {
        return std::chrono::duration<double>(Clock::now() - started_).count();
    }

    [[nodiscard]] double progress() const {
        return std::max(static_cast<double>(steps_) / static_cast<double>(plan_.steps),
                        plan_.seconds > 0 ? seconds() / plan_.seconds : 0);
    }

    /// One round, which may change the plan first. Returns its best state.
    State annealed(const State& base) {
        at_.moveTo(base);
        if (!base.modelled && dice_.chance(kUnwrapping)) unwrap();
        if (dice_.chance(plan_.explores ? kExploringLowering : kLowering)) lower();
        while (dice_.chance(kKicks)) kick();
        wild_ = !plan_.explores && stale_ >= kPatientRounds && dice_.chance(kWildness);
        at_.begin(now().modelled && !at_.passesAll() ? base : now());
        cool();
        if (at_.best().cost <= base.cost + kWorthPolishing) {
            at_.begin(at_.best());
            descend();
            at_.check();
        }
        if (at_.best().modelled && !options_.sureOnly && plan_.seconds > 0 && goesOn())
            useFormulas();
        return at_.best();
    }

    void cool() {
        double effort = kLeastEffort * std::pow(kMostEffort / kLeastEffort, dice_.fraction());
        if (plan_.explores) effort = kExploringEffort;
        if (!now().modelled) effort = kBlindEffort;
        const double length = effort * static_cast<double>(now().program->sites().size());
        const double hottest = kColdest + (kHottest - kColdest) * dice_.fraction();
        const double begun = progress();
        double done = begun < 1 ? 0 : 1;
        for (long step = 0; done < 1; ++step, ++steps_) {
            done = std::max(static_cast<double>(step) / length, (progress() - begun) / (1 - begun));
            takeStep(hottest * std::pow(kColdest / hottest, done));
            if (at_.isCheckDue()) at_.check();
        }
        at_.check();
    }

    [[nodiscard]] bool isTrusted(const Edit& edit) const {
        return edit.sure && plan_.banned.count(std::string(edit.rewrite)) == 0;
    }

    /// Takes the first edit that passes. Outside the model, that is the first trusted one.
    bool takeOneOf(const Edits& edits, double allowed) {
        return std::any_of(edits.begin(), edits.end(), [&](const Edit& edit) {
            return (now().modelled || isTrusted(edit)) && goesOn() && at_.tryEdit(edit, allowed);
        });
    }

    Edits shuffled(Edits edits) {
        std::shuffle(edits.begin(), edits.end(), dice_);
        return edits;
    }

    /// Does without namespaces, aliases and classes, which only a reader needs.
    void unwrap() {
        for (int pass = 0; pass < kMostUnwrappings; ++pass) {
            if (!takeOneOf(allEdits(*now().program, Reach::Unwraps), kAnyCost)) break;
        }
    }

    /// Does without functions, containers and streams for as long as that passes.
    void lower() {
        for (int done = 0; done < kMostLowerings && !dice_.chance(1.0 / kMostLowerings); ++done) {
            if (!takeOneOf(shuffled(allEdits(*now().program, Reach::Lowers)), kAnyCost)) break;
        }
    }

    /// Takes edits that gain until there is none.
    void descend() {
        for (bool gained = true; gained && goesOn();) {
            const Edits all = shuffled(allEdits(*now().program));
            steps_ += static_cast<long>(all.size());
            gained = takeOneOf(all, -1);
        }
    }

    /// Changes the plan, whatever that costs. Outside the model it looks for a way in.
    void kick() {
        Edits all = shuffled(allEdits(*now().program, Reach::Reshapes));
        std::map<std::string_view, unsigned> turns;
        for (const Edit& edit : all) turns.try_emplace(edit.rewrite, dice_());
        std::stable_sort(all.begin(), all.end(), [&](const Edit& a, const Edit& b) {
            return turns[a.rewrite] < turns[b.rewrite];
        });
        const State before = now();
        for (const Edit& edit : all) {
            if (goesOn() && at_.tryEdit(edit, kAnyCost) && now().modelled) return;
            at_.moveTo(before);
        }
        const bool daring = dice_.chance(kDaring);
        const auto first = std::find_if(
            all.begin(), all.end(), [&](const Edit& edit) { return daring || isTrusted(edit); });
        if (first != all.end() && !before.modelled) at_.tryEdit(*first, kAnyCost);
    }

    /// Some code around the last change, where the next one is most likely to build on it.
    const Site& focus() {
        const std::vector<Site>& sites = now().program->sites();
        const Site* site = &sites[std::min(at_.changed(), sites.size() - 1)];
        while (site->parent != nullptr && (site->end - site < kLeastFocus || dice_.chance(0.4))) {
            site = site->parent;
        }
        return *site;
    }

    /// An edit at a random site, or one with no changes.
    Edit anyEdit(bool blind) {
        const Program& program = *now().program;
        const Rewrites& rewrites = allRewrites();
        const Site& around = dice_.chance(kFocus) ? focus() : program.sites()[0];
        for (int misses = 0; misses < kMostMisses; ++misses) {
            const Site& site = (&around)[dice_() % (around.end - &around)];
            if (blind) {
                Edit edit = randomChange(program, site, dice_);
                if (edit.changes.empty()) continue;
                return edit;
            }
            const Rewrite& rewrite = rewrites[dice_() % rewrites.size()];
            Edits edits = rewrite.apply(program, site);
            if (edits.empty()) continue;
            Edit& edit = edits[dice_() % edits.size()];
            edit.rewrite = rewrite.name;
            if (now().modelled || isTrusted(edit)) return std::move(edit);
        }
        return {};
    }

    void takeStep(double heat) {
        const bool blind = now().modelled && !options_.sureOnly &&
                           dice_.chance(wild_ ? kRandomShare : kRandomShare / 2);
        Edit edit = anyEdit(blind);
        const bool doubled = now().modelled && !edit.sure && dice_.chance(kDoubleShare);
        if (doubled) {
            const Edit second = anyEdit(true);
            edit.changes.insert(edit.changes.end(), second.changes.begin(), second.changes.end());
        }
        if (edit.changes.empty()) return;
        if (!blind && !doubled) {
            at_.tryEdit(edit, dice_.allowance(heat));
        } else {
            at_.tryEdit(edit, wild_ ? dice_.allowance(heat * kRandomHeat) : -1);
        }
    }

    void useFormulas() {
        const double before = seconds();
        const std::chrono::duration<double> due(kFormulaShare * before - formulaSeconds_);
        if (due.count() <= 0) return;
        at_.begin(at_.best());
        const Program& program = *now().program;
        const auto end = Clock::now() + std::chrono::duration_cast<Clock::duration>(due);
        Edit chosen;
        long least = now().cost;
        for (const Edit& edit : seeker_.edits(program, trials_, dice_, end)) {
            if (overlap(program, chosen, edit)) continue;
            Edit both = edit;
            both.changes.insert(both.changes.end(), chosen.changes.begin(), chosen.changes.end());
            const Program after(applied(program, both), options_.dialect);
            const long paid = cost(withoutUnused(after), options_);
            if (paid > least || trials_.test(after, Depth::Full) != Outcome::Passed) continue;
            least = paid;
            chosen = both;
        }
        if (!chosen.changes.empty() && at_.tryEdit(chosen, kAnyCost)) at_.begin(now());
        formulaSeconds_ += seconds() - before;
    }

    Candidates results() {
        std::reverse(results_.begin(), results_.end());
        std::stable_sort(results_.begin(), results_.end(),
                         [](const State& a, const State& b) { return a.cost < b.cost; });
        Candidates found;
        std::map<std::pair<bool, bool>, std::size_t> counts;
        for (const State& state : results_) {
            const std::size_t most = state.modelled && !plan_.explores ? 1 : kMostResults;
            if (++counts[{state.modelled, state.sure}] > most) continue;
            found.push_back({print(state.program->file(), options_.dialect), *state.notes,
                             state.sure, state.modelled});
        }
        return found;
    }

    const Options& options_;
    Trials& trials_;
    const Walk& plan_;
    Dice dice_;
    Clock::time_point started_ = Clock::now();
    Stepper at_;
    FormulaSeeker seeker_;
    std::vector<State> results_;
    int stale_ = 0;
    bool wild_ = false;
    long steps_ = 0;
    double formulaSeconds_ = 0;
};

}  // namespace

Candidates walk(const std::string& source, const Options& options, Trials& trials,
                const Walk& plan) {
    if (plan.banned.count("liberties") != 0) trials.beCautious();
    return Walker(read(source, options.dialect), options, trials, plan).walk();
}

}  // namespace golf
