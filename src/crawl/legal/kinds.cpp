#include "base/suggest.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/protocol/messages.hpp"

namespace tenfoot {

CommandKinds::CommandKinds(std::span<const CommandTag> tags) {
    left_out_.set();
    for (const CommandTag tag : tags) left_out_.reset(static_cast<std::size_t>(tag));
}

CommandKinds CommandKinds::named(std::span<const Text> types) {
    SmallVector<CommandTag, 8> tags;
    for (const Text& type : types) {
        if (const CommandEntry* entry = find_command(type.view())) {
            tags.push_back(entry->kind->tag);
            continue;
        }
        NearestName nearest(type.view());
        for (const CommandEntry& known : command_registry()) nearest.offer(known.kind->command_type);
        throw ContentValidationError(Faults{
            {.path = "kinds", .message = "unknown command " + quote(type.view()), .suggestion = nearest.suggestion()}});
    }
    return CommandKinds(std::span(tags.data(), tags.size()));
}

}  // namespace tenfoot
