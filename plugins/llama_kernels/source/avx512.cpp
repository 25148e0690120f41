// The kernel for AVX-512 with VNNI. avx2.cpp describes the operations.
#include <immintrin.h>

#include "product.h"

namespace {

constexpr int LANES = 16;
constexpr int ROWS_AT_ONCE = 8;

using Ints = __m512i;
using Floats = __m512;

Ints splat(int32_t value) { return _mm512_set1_epi32(value); }
Floats splat(float value) { return _mm512_set1_ps(value); }
Floats load(const float* from) { return _mm512_loadu_ps(from); }
void store(float* to, Floats values) { _mm512_storeu_ps(to, values); }

Ints both(Ints a, Ints b) { return _mm512_and_si512(a, b); }
Ints either(Ints a, Ints b) { return _mm512_or_si512(a, b); }
Ints left(Ints a, int bits) { return _mm512_slli_epi32(a, bits); }
Ints right(Ints a, int bits) { return _mm512_srli_epi32(a, bits); }
Ints right_signed(Ints a, int bits) { return _mm512_srai_epi32(a, bits); }

Floats times(Floats a, Floats b) { return _mm512_mul_ps(a, b); }
Floats times_plus(Floats a, Floats b, Floats c) { return _mm512_fmadd_ps(a, b, c); }
Floats to_floats(Ints a) { return _mm512_cvtepi32_ps(a); }
Floats from_low_halves(Ints a) { return _mm512_cvtph_ps(_mm512_cvtepi32_epi16(a)); }

Ints load_pieces(const uint8_t* first, int64_t stride) {
    const auto piece = [&](int at) { return _mm_loadu_si128(reinterpret_cast<const __m128i*>(first + at * stride)); };
    const Ints two = _mm512_inserti32x4(_mm512_castsi128_si512(piece(0)), piece(1), 1);
    return _mm512_inserti32x4(_mm512_inserti32x4(two, piece(2), 2), piece(3), 3);
}
Ints low_32(Ints a, Ints b) { return _mm512_unpacklo_epi32(a, b); }
Ints high_32(Ints a, Ints b) { return _mm512_unpackhi_epi32(a, b); }
Ints low_64(Ints a, Ints b) { return _mm512_unpacklo_epi64(a, b); }
Ints high_64(Ints a, Ints b) { return _mm512_unpackhi_epi64(a, b); }

// A sum has 32 bits, and never overflows.
constexpr int dots_in_a_sum(int) { return BLOCK / 4; }
Ints add_dot(Ints sum, Ints weights, Ints inputs) { return _mm512_dpbusd_epi32(sum, weights, inputs); }
Ints as_scale(Ints scale) { return scale; }
Ints add_scaled(Ints total, Ints sum, Ints scale) { return _mm512_add_epi32(total, _mm512_mullo_epi32(sum, scale)); }
Ints add_pairs(Ints total, Ints a, Ints b) { return _mm512_dpwssd_epi32(total, a, b); }

}  // namespace

#include "multiply.h"

void multiply_avx512(const Product& product, const Worker& worker) { multiply(product, worker); }
