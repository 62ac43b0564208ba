#include "base/sha256.hpp"

#include <bit>
#include <cstring>

#ifdef __x86_64__
#include <cpuid.h>
#include <immintrin.h>
#endif

namespace tenfoot {
namespace {

constexpr std::size_t block_bytes = 64;

constexpr Sha256 initial_hash{0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
                              0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};

alignas(16) constexpr std::array<std::uint32_t, 64> round_constants{
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};

void compress_portably(Sha256& hash, const char* block) {
    std::array<std::uint32_t, 64> schedule;
    std::memcpy(schedule.data(), block, block_bytes);
    for (std::size_t i = 0; i < 16; ++i) schedule[i] = __builtin_bswap32(schedule[i]);
    for (std::size_t i = 16; i < schedule.size(); ++i) {
        const std::uint32_t early = schedule[i - 15];
        const std::uint32_t late = schedule[i - 2];
        schedule[i] = schedule[i - 16] + (std::rotr(early, 7) ^ std::rotr(early, 18) ^ (early >> 3)) + schedule[i - 7] +
                      (std::rotr(late, 17) ^ std::rotr(late, 19) ^ (late >> 10));
    }
    Sha256 working = hash;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < schedule.size(); ++i) {
        const auto [a, b, c, d, e, f, g, h] = working;
        const std::uint32_t first = h + (std::rotr(e, 6) ^ std::rotr(e, 11) ^ std::rotr(e, 25)) + ((e & f) ^ (~e & g)) +
                                    round_constants[i] + schedule[i];
        const std::uint32_t second =
            (std::rotr(a, 2) ^ std::rotr(a, 13) ^ std::rotr(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        working = {first + second, a, b, c, d + first, e, f, g};
    }
    for (std::size_t i = 0; i < hash.size(); ++i) hash[i] += working[i];
}

#ifdef __x86_64__

bool has_sha_instructions() {
    // Asked once, because a virtual machine takes microseconds to answer.
    static const bool answer = [] {
        unsigned a = 0, b = 0, c = 0, d = 0;
        return __get_cpuid_count(7, 0, &a, &b, &c, &d) != 0 && (b & bit_SHA) != 0;
    }();
    return answer;
}

__m128i load_lanes(const void* from) { return _mm_loadu_si128(static_cast<const __m128i*>(from)); }

[[gnu::target("sha,sse4.1")]] void compress_in_hardware(Sha256& hash, const char* block) {
    // The instructions want the eight words as two registers, ABEF and CDGH.
    const __m128i cdab = _mm_shuffle_epi32(load_lanes(hash.data()), 0xB1);
    const __m128i efgh = _mm_shuffle_epi32(load_lanes(hash.data() + 4), 0x1B);
    const __m128i abef_before = _mm_alignr_epi8(cdab, efgh, 8);
    const __m128i cdgh_before = _mm_blend_epi16(efgh, cdab, 0xF0);
    __m128i abef = abef_before;
    __m128i cdgh = cdgh_before;

    const __m128i big_endian = _mm_set_epi64x(0x0C0D0E0F08090A0B, 0x0405060700010203);
    __m128i schedule[4];
#pragma GCC unroll 16
    for (std::size_t i = 0; i < 16; ++i) {
        __m128i& words = schedule[i % 4];
        if (i < 4) {
            words = _mm_shuffle_epi8(load_lanes(block + 16 * i), big_endian);
        } else {
            const __m128i latest = schedule[(i + 3) % 4];
            words = _mm_sha256msg1_epu32(words, schedule[(i + 1) % 4]);
            words = _mm_add_epi32(words, _mm_alignr_epi8(latest, schedule[(i + 2) % 4], 4));
            words = _mm_sha256msg2_epu32(words, latest);
        }
        const __m128i four_rounds = _mm_add_epi32(words, load_lanes(round_constants.data() + 4 * i));
        cdgh = _mm_sha256rnds2_epu32(cdgh, abef, four_rounds);
        abef = _mm_sha256rnds2_epu32(abef, cdgh, _mm_shuffle_epi32(four_rounds, 0x0E));
    }

    const __m128i feba = _mm_shuffle_epi32(_mm_add_epi32(abef, abef_before), 0x1B);
    const __m128i dchg = _mm_shuffle_epi32(_mm_add_epi32(cdgh, cdgh_before), 0xB1);
    _mm_storeu_si128(reinterpret_cast<__m128i*>(hash.data()), _mm_blend_epi16(feba, dchg, 0xF0));
    _mm_storeu_si128(reinterpret_cast<__m128i*>(hash.data() + 4), _mm_alignr_epi8(dchg, feba, 8));
}

#endif

template <void (&compress)(Sha256&, const char*)>
Sha256 hash_with(std::string_view message) {
    const std::uint64_t bit_length = __builtin_bswap64(std::uint64_t{message.size()} * 8);
    Sha256 hash = initial_hash;
    for (; message.size() >= block_bytes; message.remove_prefix(block_bytes)) compress(hash, message.data());

    std::array<char, block_bytes> last{};
    message.copy(last.data(), message.size());
    last[message.size()] = '\x80';
    constexpr std::size_t length_at = block_bytes - sizeof bit_length;
    if (message.size() >= length_at) {
        compress(hash, last.data());
        last = {};
    }
    std::memcpy(last.data() + length_at, &bit_length, sizeof bit_length);
    compress(hash, last.data());
    return hash;
}

}  // namespace

Sha256 portable_sha256(std::string_view message) { return hash_with<compress_portably>(message); }

Sha256 sha256(std::string_view message) {
#ifdef __x86_64__
    if (has_sha_instructions()) return hash_with<compress_in_hardware>(message);
#endif
    return portable_sha256(message);
}

}  // namespace tenfoot
