// The kernel for AVX2: the vector operations that multiply.h is written in. A lane has 32 bits.
#include <immintrin.h>

#include "product.h"

namespace {

constexpr int LANES = 8;
constexpr int ROWS_AT_ONCE = 6;

using Ints = __m256i;
using Floats = __m256;

Ints splat(int32_t value) { return _mm256_set1_epi32(value); }
Floats splat(float value) { return _mm256_set1_ps(value); }
Floats load(const float* from) { return _mm256_loadu_ps(from); }
void store(float* to, Floats values) { _mm256_storeu_ps(to, values); }

Ints both(Ints a, Ints b) { return _mm256_and_si256(a, b); }
Ints either(Ints a, Ints b) { return _mm256_or_si256(a, b); }
Ints left(Ints a, int bits) { return _mm256_slli_epi32(a, bits); }
Ints right(Ints a, int bits) { return _mm256_srli_epi32(a, bits); }
Ints right_signed(Ints a, int bits) { return _mm256_srai_epi32(a, bits); }

Floats times(Floats a, Floats b) { return _mm256_mul_ps(a, b); }
Floats times_plus(Floats a, Floats b, Floats c) { return _mm256_fmadd_ps(a, b, c); }
Floats to_floats(Ints a) { return _mm256_cvtepi32_ps(a); }
// The low half of each lane is a 16-bit float.
Floats from_low_halves(Ints a) {
    const Ints halves = both(a, splat(0xFFFF));
    return _mm256_cvtph_ps(_mm_packus_epi32(_mm256_castsi256_si128(halves), _mm256_extracti128_si256(halves, 1)));
}

// Fills a vector with pieces of 16 bytes. The next four interleave two vectors within each piece.
Ints load_pieces(const uint8_t* first, int64_t stride) {
    const auto piece = [&](int at) { return _mm_loadu_si128(reinterpret_cast<const __m128i*>(first + at * stride)); };
    return _mm256_inserti128_si256(_mm256_castsi128_si256(piece(0)), piece(1), 1);
}
Ints low_32(Ints a, Ints b) { return _mm256_unpacklo_epi32(a, b); }
Ints high_32(Ints a, Ints b) { return _mm256_unpackhi_epi32(a, b); }
Ints low_64(Ints a, Ints b) { return _mm256_unpacklo_epi64(a, b); }
Ints high_64(Ints a, Ints b) { return _mm256_unpackhi_epi64(a, b); }

// A dot is four unsigned weights times four signed inputs, in each lane. A sum keeps it as two 16-bit halves.
constexpr int dots_in_a_sum(int largest_weight) { return INT16_MAX / (2 * largest_weight * INT8_MAX); }
Ints add_dot(Ints sum, Ints weights, Ints inputs) {
    return _mm256_add_epi16(sum, _mm256_maddubs_epi16(weights, inputs));
}
Ints as_scale(Ints scale) { return either(both(scale, splat(0xFFFF)), left(scale, 16)); }
// Multiplies 16-bit halves, and adds both products to their lane.
Ints add_pairs(Ints total, Ints a, Ints b) { return _mm256_add_epi32(total, _mm256_madd_epi16(a, b)); }
Ints add_scaled(Ints total, Ints sum, Ints scale) { return add_pairs(total, sum, scale); }

}  // namespace

#include "multiply.h"

void multiply_avx2(const Product& product, const Worker& worker) { multiply(product, worker); }
