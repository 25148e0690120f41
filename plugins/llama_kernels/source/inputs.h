// Rounds inputs to bytes. Each thread rounds them all, since a custom operation cannot use ggml's barrier.
// On two cores that is 2% of the work, so AVX2 serves every kernel.
#pragma once

namespace {

float largest_magnitude(const float* values) {
    __m256 largest = _mm256_setzero_ps();
    for (int at = 0; at < BLOCK; at += 8) {
        largest = _mm256_max_ps(largest, _mm256_andnot_ps(_mm256_set1_ps(-0.0f), _mm256_loadu_ps(values + at)));
    }
    __m128 four = _mm_max_ps(_mm256_castps256_ps128(largest), _mm256_extractf128_ps(largest, 1));
    four = _mm_max_ps(four, _mm_movehl_ps(four, four));
    return _mm_cvtss_f32(_mm_max_ss(four, _mm_movehdup_ps(four)));
}

void round_block(const float* values, InputBlock& block) {
    const float largest = largest_magnitude(values);
    const float factor = largest > 0 ? INT8_MAX / largest : 0;
    block.scale = largest > 0 ? 1 / factor : 0;
    for (int run = 0; run < BLOCK / 32; run++) {
        const auto eight = [&](int at) {
            return _mm256_cvtps_epi32(_mm256_mul_ps(_mm256_loadu_ps(values + 32 * run + at), _mm256_set1_ps(factor)));
        };
        __m256i bytes =
            _mm256_packs_epi16(_mm256_packs_epi32(eight(0), eight(8)), _mm256_packs_epi32(eight(16), eight(24)));
        bytes = _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(block.values + 32 * run), bytes);
        // Only unsigned bytes can be added up, so each is raised by 128 first.
        __m256i sums = _mm256_sad_epu8(_mm256_xor_si256(bytes, _mm256_set1_epi8(INT8_MIN)), _mm256_setzero_si256());
        sums = _mm256_add_epi32(sums, _mm256_srli_si256(sums, 8));
        const int first = _mm256_extract_epi32(sums, 0) - 16 * 128, second = _mm256_extract_epi32(sums, 4) - 16 * 128;
        block.sums_of_16[2 * run] = static_cast<int16_t>(first);
        block.sums_of_16[2 * run + 1] = static_cast<int16_t>(second);
        block.sums_of_32[run] = static_cast<int16_t>(first + second);
    }
}

// The rows' first blocks come first, since one tile of weights meets them all.
void round_inputs(const Product& product, InputBlock* blocks) {
    for (int64_t row = 0; row < product.rows; row++) {
        for (int64_t block = 0; block < product.width / BLOCK; block++) {
            round_block(product.inputs + row * product.width + block * BLOCK, blocks[block * product.rows + row]);
        }
    }
}

}  // namespace
