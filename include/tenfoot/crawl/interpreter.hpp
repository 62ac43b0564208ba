#pragma once

#include "tenfoot/crawl/session.hpp"

namespace tenfoot {

/// Has the adventure's triggers and quests run from now on, in a session that was made without them: a replay's.
void add_interpreter(Session& session);

}  // namespace tenfoot
