#pragma once

#include <set>

#include "tenfoot/text/narrator.hpp"
#include "tui/front.hpp"

namespace tenfoot::tui {

/// Tells the player what has happened: it leaves out what the screen shows anyway, and runs the rest into paragraphs.
class Chronicle {
public:
    Chronicle(Front& front, const Game& game);
    Chronicle(const Chronicle&) = delete;  // Its narrator points at its phrases.
    Chronicle& operator=(const Chronicle&) = delete;

    /// True if any of it is news, for which a walk should stop.
    bool relate(std::span<const Event> events);
    void relate(const Rejections& refusal);
    Passage room_passage() const;
    const Narrator& narrator() const { return narrator_; }

    void show_dice(bool shown);

private:
    /// What has been said for many at once, among the events of one command.
    struct Told {
        std::optional<std::int64_t> shared_gp;
        bool sharing = false;
        std::optional<std::int64_t> xp;
        std::size_t sufferers = 0;  ///< Named already, with their events still to come.
    };

    bool is_ours(const Id& creature) const;
    bool add_in_common(std::span<const Event> rest, Told& told);
    bool is_left_out(const Event& event) const;
    Tone tone_of(const Event& event) const;
    void add_sentence(const Event& event);
    std::string tell_of(const char* code, std::int64_t amount) const;
    void add_words(const std::string& sentence, Tone tone);
    void end_paragraph();
    bool describe_new_room();

    Front& front_;
    const Game& game_;
    Phrasebook phrases_ = Phrasebook::english();
    Narrator narrator_;
    bool dice_ = false;
    Passage paragraph_;
    std::set<std::pair<int, Id>> described_;
    std::set<Text> gates_passed_;  // By their texts, each of which is told once.
};

}  // namespace tenfoot::tui
