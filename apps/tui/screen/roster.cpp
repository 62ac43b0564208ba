#include "tui/screen/pictures.hpp"
#include "tui/words.hpp"

namespace tenfoot::tui {
namespace {

constexpr int figures_width = 16;
constexpr int stores_rows = 2;

void draw_member(Canvas& canvas, const Box& row, int number, const MemberView& member) {
    const Tone tone = health_tone(member);
    const int figures = row.width - figures_width;
    canvas.write({row.left, row.top, figures - 1, 1}, 0, 0,
                 Passage(padded(words(number), 2), Tone::faint).add(member.name().str(), tone));
    canvas.write({row.left + figures, row.top, 3, 1}, 0, 0, {member.character_class().name.str(), Tone::faint});
    Passage state(" ");
    if (member.living()) state.add(padded(words(member.current_hp(), "/", member.max_hp()), 6), tone);
    const std::string conditions = conditions_text(member);
    state.add(conditions.empty() ? padded(words(member.armour_class()), 3) : conditions, tone);
    if (conditions.empty() && !member.memorized().empty())
        state.add(words("*", member.memorized().size()), Tone::story);
    canvas.write(row, figures + 3, 0, state);
}

}  // namespace

void draw_roster(Canvas& canvas, const Box& box, const PlayerView& view) {
    canvas.write(box, box.width - figures_width + 4, 0, {"HP    AC", Tone::faint});
    const MemberViews party = view.party();
    std::int64_t worth_cp = 0;
    int number = 0;
    int y = 1;
    for (const MemberView& member : party) {
        ++number;
        if (member.living()) worth_cp += member.inventory().purse().worth_cp();
        // The fallen give up their rows when there are too few.
        const bool shown = member.living() || length(party) + stores_rows < box.height;
        if (shown && y < box.height) draw_member(canvas, {box.left, box.top + y++, box.width, 1}, number, member);
    }
    const SuppliesView supplies = view.supplies();
    const Page stores{{words("Gold ", worth_cp / 100, "  Rations ", supplies.rations), Tone::faint},
                      {words("Torches ", supplies.torches, "  Oil ", supplies.oil_flasks), Tone::faint}};
    if (y + stores_rows <= box.height)
        canvas.write({box.left, box.bottom() - stores_rows, box.width, stores_rows}, wrapped(stores, box.width));
}

}  // namespace tenfoot::tui
