#include "tenfoot/core/items.hpp"

namespace tenfoot {

Text Item::known_name() const {
    if (!magic || identified) return name();
    switch (magic->form) {
        case MagicForm::potion: return "Potion";
        case MagicForm::scroll: return "Scroll";
        case MagicForm::ring: return "Ring";
        case MagicForm::rod: return "Rod";
        case MagicForm::staff: return "Carved staff";
        case MagicForm::wand: return "Wand";
        case MagicForm::armour:
        case MagicForm::shield:
        case MagicForm::weapon:
        case MagicForm::ammunition:
            if (base) return base->name.str() + " with an aura";
            break;
        case MagicForm::curio: break;
    }
    return "Curious object";
}

}  // namespace tenfoot
