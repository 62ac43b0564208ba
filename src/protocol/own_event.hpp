#pragma once

#include "tenfoot/detail/core/event.hpp"
#include "tenfoot/detail/wire/json.hpp"

namespace tenfoot {

/// An event of a type that the engine does not know: a listener's own. It is logged and saved with all its fields.
struct OwnEvent {
    TF_EVENT(OwnEvent, "", referee, "An event of a listener's own type.");
    TF_CODE("listener", own);

    Text event_type;
    Text own_code;
    /// An object with its other fields.
    wire::Json fields = wire::Json::of(wire::JsonKind::object);
};

}  // namespace tenfoot
