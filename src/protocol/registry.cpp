#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/protocol/commands.hpp"
#include "tenfoot/protocol/events.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot {
namespace {

template <class C>
std::shared_ptr<void> make_command() {
    return std::shared_ptr<void>(static_cast<void*>(new C{}), +[](void* record) { delete static_cast<C*>(record); });
}

template <class E>
Event make_event(std::size_t code, Visibility visibility, wire::Borrower fill) {
    E record{};
    if constexpr (requires { record.code; }) record.code = static_cast<typename E::Code>(code);
    fill(&record);
    return {std::move(record), visibility};
}

#define TF_COMMAND_ENTRY(Name) CommandEntry{&Name::command_kind, &wire::type_of<Name>, &make_command<Name>},
#define TF_EVENT_ENTRY(Name) EventEntry{&event_kind<Name>, &wire::type_of<Name>, Name::seen_by, &make_event<Name>},
constexpr std::array command_entries{TF_COMMANDS(TF_COMMAND_ENTRY)};
constexpr std::array event_entries{TF_EVENTS(TF_EVENT_ENTRY)};
#undef TF_COMMAND_ENTRY
#undef TF_EVENT_ENTRY

}  // namespace

void write(wire::Writer& out, const BattleDeclaration& declared) { out.value(declared); }

std::span<const CommandEntry> command_registry() { return command_entries; }

std::span<const EventEntry> event_registry() { return event_entries; }

const CommandEntry* find_command(std::string_view command_type) {
    return first_where(command_entries, [&](const CommandEntry& entry) {
        return equal_ignoring_case(entry.kind->command_type, command_type);
    });
}

const EventEntry* find_event(const EventKind& kind) {
    return first_where(event_entries, [&](const EventEntry& entry) { return entry.kind == &kind; });
}

}  // namespace tenfoot
