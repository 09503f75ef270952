#include "shrink/walk.hpp"

#include <algorithm>
#include <utility>

#include "meaning/reader.hpp"
#include "shrink/formulas.hpp"
#include "shrink/stepper.hpp"
#include "shrink/tokens.hpp"
#include "syntax/printer.hpp"

namespace golf {
namespace {

constexpr double kHottest = 2.5 * kByte;
constexpr double kColdest = 0.3 * kByte;
constexpr double kMustGain = -1;
/// The steps of a round, for each node of the program.
constexpr double kEffort = 15;
/// How often a step is a random change. It must gain at once, or junk would hide the patterns that
/// the rewrites know.
constexpr double kRandomShare = 0.25;
constexpr double kFormulaShare = 0.1;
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
            State reached = annealed(base);
            if (reached.cost >= base.cost && base.modelled) reached.notes = base.notes;
            const bool better = reached.cost <= base.cost || !base.modelled;
            if (reached.modelled && better && !plan_.explores) base = reached;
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
        if ((!base.modelled || plan_.explores) && dice_.chance(kUnwrapping)) unwrap();
        if (base.modelled && formulaTime() > 0 && shortcutIsNext_) takeShortcut();
        while (dice_.chance(kKicks)) kick();
        at_.begin(now().modelled && !at_.passesAll() ? base : now());
        descend();
        cool();
        if (at_.best().modelled && formulaTime() > 0 && !shortcutIsNext_) useFormulas();
        return at_.best();
    }

    /// Takes only gains, until they become rare. That is far quicker than cooling from the start.
    void descend() {
        for (std::size_t idle = 0; idle < now().program->sites().size() && goesOn(); ++steps_) {
            const Edit edit = anyEdit(false);
            idle = !edit.changes.empty() && at_.tryEdit(edit, kMustGain) ? 0 : idle + 1;
            if (at_.isCheckDue()) at_.check();
        }
    }

    void cool() {
        const double length = kEffort * static_cast<double>(now().program->sites().size());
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

    /// Does without namespaces, aliases and classes, which only a reader needs.
    void unwrap() {
        const auto taken = [&](const Edit& edit) {
            return (now().modelled || isTrusted(edit)) && goesOn() && at_.tryEdit(edit, kAnyCost);
        };
        for (int pass = 0; pass < kMostUnwrappings; ++pass) {
            const Edits edits = allEdits(*now().program, Reach::Unwraps);
            if (std::none_of(edits.begin(), edits.end(), taken)) break;
        }
    }

    /// Changes the plan, whatever that costs. Outside the model it looks for a way in.
    void kick() {
        Edits all = allEdits(*now().program, Reach::Reshapes);
        std::shuffle(all.begin(), all.end(), dice_);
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

    /// An edit at a random site, or one with no changes.
    Edit anyEdit(bool blind) {
        const Program& program = *now().program;
        const Rewrites& rewrites = allRewrites();
        for (int misses = 0; misses < kMostMisses; ++misses) {
            const Site& site = program.sites()[dice_() % program.sites().size()];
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
        const bool blind = now().modelled && !options_.sureOnly && dice_.chance(kRandomShare);
        const Edit edit = anyEdit(blind);
        if (!edit.changes.empty()) at_.tryEdit(edit, blind ? kMustGain : dice_.allowance(heat));
    }

    /// The seconds that the formula finder is owed.
    [[nodiscard]] double formulaTime() const {
        if (options_.sureOnly || plan_.seconds == 0 || !goesOn()) return 0;
        return kFormulaShare * seconds() - formulaSeconds_;
    }

    void takeShortcut() {
        const double before = seconds();
        const Edit edit = seeker_.shortcut(*now().program, trials_, dice_);
        if (!edit.changes.empty()) at_.tryEdit(edit, kAnyCost);
        charge(before);
    }

    void useFormulas() {
        const double before = seconds();
        const std::chrono::duration<double> due(formulaTime());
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
        charge(before);
    }

    /// The finder's two uses take turns.
    void charge(double since) {
        formulaSeconds_ += seconds() - since;
        shortcutIsNext_ = !shortcutIsNext_;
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
    long steps_ = 0;
    double formulaSeconds_ = 0;
    bool shortcutIsNext_ = false;
};

}  // namespace

Candidates walk(const std::string& source, const Options& options, Trials& trials,
                const Walk& plan) {
    if (plan.banned.count("liberties") != 0) trials.beCautious();
    const Tree file = read(source, options.dialect);
    Candidates found = Walker(file, options, trials, plan).walk();
    if (cost(file, options) < cost(source, options)) {  // Reading and printing alone have gained.
        for (Candidate& each : found) each.notes.emplace(each.notes.begin(), kHeaders);
    }
    return found;
}

}  // namespace golf
