#pragma once

#include "analysis/solver/plot.hpp"

/// What the party could ever do, if nothing were used up or undone. What is out of reach even so is truly out of reach.
namespace tenfoot::solver {

enum class Aspect : std::uint8_t {
    // What rules give:
    node,      ///< The party can stand there.
    within,    ///< It can stand in that area.
    door,      ///< That door, which has a gate or a wizard lock, can be passed.
    unsealed,  ///< Its wizard lock is no bar.
    term,
    fires,  ///< That hook can yet be set off.
    done,   ///< It has been, or can be.
    // What is only ever used up:
    armed,    ///< That hook is not spent.
    stocked,  ///< That area has its monsters, or that cache its goods.
    live,     ///< That site's trap has not sprung.
};

inline constexpr std::size_t aspects = static_cast<std::size_t>(Aspect::live) + 1;

struct Atom {
    Aspect aspect = Aspect::node;
    int index = 0;

    friend auto operator<=>(const Atom&, const Atom&) = default;
};

struct Rule {
    Atom gives;
    SmallVector<Atom, 3> needs;  ///< Where the party must be, or what must set it off, comes first.
    int link = none;
    const Site* site = nullptr;  ///< The cache, the lair or the trap.
};

/// A value for each atom.
template <class T>
struct AtomTable {
    std::array<Numbered<T>, aspects> columns;

    T& operator[](Atom atom) { return columns[static_cast<std::size_t>(atom.aspect)][atom.index]; }
    const T& operator[](Atom atom) const { return columns[static_cast<std::size_t>(atom.aspect)][atom.index]; }
};
using Reach = AtomTable<char>;

/// Whose they are: the checker's own party's, or those of any table, with its spells and its mishaps.
enum class Outlook : std::uint8_t { strict, lenient };

class Prospects {
public:
    explicit Prospects(const Plot& plot, Outlook outlook = Outlook::strict);

    /// It costs as much as the adventure is large.
    Reach from(const Game& game) const;
    bool can_win(const Reach& reach) const;
    /// Whether the goal is such that the party must then come home.
    bool needs_homecoming(const Hook& goal) const { return goal.concludes() && goal.quest->wins_on == WinsOn::return_; }
    template <class T>
    AtomTable<T> table() const {
        AtomTable<T> made;
        for (std::size_t i = 0; i < sizes_.size(); ++i) made.columns[i].resize(sizes_[i]);
        return made;
    }

    const Plot& plot;
    Numbered<Rule> rules;
    AtomTable<SmallVector<int, 4>> givers;

private:
    void add(Rule rule);
    void add_for_each(const TermList& terms, Rule rule);
    void add_link(int index);
    void add_feature(const Feature& feature, Atom place);
    void add_springing(const Site& site, SmallVector<Atom, 3> needs);
    void add_door(const Door& door);
    void add_compound(int index);
    bool comes_freely(int index) const;
    bool is_ruled_out(Atom atom) const;
    void add_term(int index);
    void add_hook(int index);
    void add_consequences(int index);
    std::vector<Atom> givens(const Game& game) const;

    Outlook outlook_;
    Numbered<char> beyond_;  // For each term, whether it is beyond the premise.
    std::array<std::size_t, aspects> sizes_;
    AtomTable<SmallVector<int, 4>> users_;
};

/// Whether the hook has yet to be spent.
bool is_pending(const Story& story, const Hook& hook);
/// The clock when a term of time next comes about, if it is to.
std::optional<Rounds> moment_of(const Game& game, const Term& term);

}  // namespace tenfoot::solver
