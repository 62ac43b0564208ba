#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tenfoot/crawl/session.hpp"
#include "tenfoot/detail/wire/writer.hpp"
#include "tenfoot/guide/guide.hpp"

namespace tenfoot {

/// A game behind JSON: one request in, one reply out. `docs/protocol.md` describes both.
class LineProtocol {
public:
    /// With `phrases`, which must outlive it, each event and rejection of a reply also has a `line` of words, and the
    /// reply has `news`.
    explicit LineProtocol(Session session, const Phrasebook* phrases = nullptr);

    /// The reply, on one line and with no line feed; or empty if the request is blank. A bad request changes nothing,
    /// and gets an `error` reply.
    std::string answer(std::string_view request, Seat seat = Seat::player);

    /// What was ignored in the latest request. The reply to a command lists these too.
    const Faults& warnings() const { return context_.warnings; }

    /// What a request for this command does, for a caller that wants no JSON.
    CommandResult execute(const CommandRef& command);
    /// Empty without phrases.
    const std::optional<Narrator>& narrator() const { return narrator_; }

    Session& session() { return session_; }
    const Session& session() const { return session_; }

private:
    std::string dispatch(const wire::Json& request, Seat seat);
    std::string query(const wire::Json& request, Seat seat);
    Command read_command(const wire::Json& json, Seat seat);
    std::string run_errand(const wire::Json& request, Seat seat);
    std::string change_campaign(const wire::Json& request, Seat seat);
    std::string take_back(const wire::Json& request, Seat seat);
    /// One that has seen nothing.
    Narrator new_narrator() const { return Narrator(phrases_ ? *phrases_ : Phrasebook::english()); }
    /// Opens the reply, for the caller to add to.
    wire::Writer verdict(const Rejections& rejections, const Events* events, Seat seat) const;
    /// An errand's reply says how many commands it `sent`.
    std::string told(const guide::Report& report, Seat seat, std::optional<int> sent = {}) const;
    /// Calls `use` with a guide to the game.
    template <class Preview>
    std::string previewed(const Checked<Preview>& preview, Seat seat) const;
    template <class Use>
    auto guided(Use use);
    template <class Message>
    void write_told(wire::Writer& out, const Message& message) const;

    Session session_;
    const Phrasebook* phrases_;
    std::optional<Narrator> narrator_;
    wire::ReadContext context_;
};

}  // namespace tenfoot
