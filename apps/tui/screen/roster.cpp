#include "tui/screen/pictures.hpp"
#include "tui/words.hpp"

namespace tenfoot::tui {
namespace {

constexpr int figures_width = 16;
constexpr int stores_rows = 2;

void draw_member(Canvas& canvas, const Box& row, int number, const MemberView& member, bool in_front) {
    const Tone tone = guide::health_tone(member);
    const int figures = row.width - figures_width;
    canvas.write(
        {row.left, row.top, figures - 1, 1}, 0, 0,
        Passage(words(number), Tone::faint).add(in_front ? ">" : " ", Tone::gold).add(member.name().str(), tone));
    canvas.write({row.left + figures, row.top, 3, 1}, 0, 0, {member.character_class().name.str(), Tone::faint});
    Passage state(" ");
    if (member.living()) state.add(padded(words(member.current_hp(), "/", member.max_hp()), 6), tone);
    const std::string conditions = guide::conditions_text(member);
    state.add(conditions.empty() ? padded(words(member.armour_class()), 3) : conditions, tone);
    if (conditions.empty() && !member.memorized().empty())
        state.add(words("*", member.memorized().size()), Tone::story);
    canvas.write(row, figures + 3, 0, state);
}

}  // namespace

void draw_roster(Canvas& canvas, const Box& box, const PlayerView& view) {
    canvas.write(box, box.width - figures_width + 4, 0, {"HP    AC", Tone::faint});
    const MemberViews party = view.party();
    const MemberIds front_rank = view.encounter() ? view.encounter()->front_rank() : MemberIds();
    std::int64_t worth_cp = 0;
    int number = 0;
    int y = 1;
    for (const MemberView& member : party) {
        ++number;
        if (member.living()) worth_cp += member.inventory().purse().worth_cp();
        if (member.living() && view.in_town() && member.banked()) worth_cp += member.banked()->purse().worth_cp();
        // The fallen give up their rows when there are too few.
        const bool shown = member.living() || length(party) + stores_rows < box.height;
        if (shown && y < box.height)
            draw_member(canvas, {box.left, box.top + y++, box.width, 1}, number, member,
                        contains(front_rank, member.id()));
    }
    const AllyViews allies = view.allies();
    for (int shown = 0; shown < length(allies) && y < box.height; ++shown) {
        const AllyView& ally = allies[static_cast<std::size_t>(shown)];
        const int others = length(allies) - shown - 1;
        const bool is_last_row = others > 0 && y + 1 >= box.height - stores_rows;
        const std::string text = is_last_row ? words(others + 1, " more allies") : guide::ally_text(view, ally);
        canvas.write(box, 0, y++,
                     Passage("+ ", Tone::faint).add(text, ally.wounds() && !is_last_row ? Tone::bad : Tone::plain));
        if (is_last_row) break;
    }
    const SuppliesView supplies = view.supplies();
    const Page stores{{words("Gold ", worth_cp / 100, "  Rations ", supplies.rations), Tone::faint},
                      {words("Torches ", supplies.torches, "  Oil ", supplies.oil_flasks), Tone::faint}};
    if (y + stores_rows <= box.height)
        canvas.write({box.left, box.bottom() - stores_rows, box.width, stores_rows}, wrapped(stores, box.width));
}

}  // namespace tenfoot::tui
