#pragma once

#include <atomic>
#include <utility>

namespace tenfoot {

/// A value that its copies share, on any threads, until one of them changes it. A default one takes no memory.
template <class T>
class Shared {
public:
    Shared() = default;
    Shared(T value) : block_(new Block{std::move(value)}) {}
    Shared(const Shared& other) : block_(other.block_) {
        if (block_) block_->owners.fetch_add(1, std::memory_order_relaxed);
    }
    Shared(Shared&& other) noexcept : block_(std::exchange(other.block_, nullptr)) {}
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): equal blocks cover it, and spare the atomic count.
    Shared& operator=(const Shared& other) {
        if (block_ != other.block_) *this = Shared(other);
        return *this;
    }
    Shared& operator=(Shared&& other) noexcept {
        std::swap(block_, other.block_);
        return *this;
    }
    ~Shared() {
        if (block_) release(block_);
    }

    const T& operator*() const { return block_ ? block_->value : blank; }
    const T* operator->() const { return &**this; }

    /// The value, now this one's alone. What was read from it before must not be used again.
    T& edit() {
        if (!is_sole_owner()) [[unlikely]]
            part_company();
        return block_->value;
    }

    /// Moves the value out, and leaves the default.
    T take() {
        const Shared old = std::move(*this);
        return old.is_sole_owner() ? T(std::move(old.block_->value)) : T(*old);
    }

private:
    struct Block {
        T value;
        std::atomic<int> owners = 1;
    };

    bool is_sole_owner() const { return block_ && block_->owners.load(std::memory_order_acquire) == 1; }
    [[gnu::noinline]] void part_company() { *this = Shared(new Block{**this}); }
    [[gnu::noinline]] static void release(Block* block) {
        if (block->owners.fetch_sub(1, std::memory_order_acq_rel) == 1) delete block;
    }
    explicit Shared(Block* block) : block_(block) {}

    static inline const T blank{};
    Block* block_ = nullptr;
};

}  // namespace tenfoot
