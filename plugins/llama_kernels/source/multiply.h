// The product, in terms of the vector operations of the file that includes this one.
//
// A panel is LANES rows of weights, and a tile is one block of a panel. Each tile is unpacked once and then meets every
// input while it is in the nearest cache. The weights stay as the file has them, so they may be mapped.
#pragma once

#include <cstring>
#include <utility>

#include "formats.h"
#include "inputs.h"

namespace {

constexpr int DOTS_A_BLOCK = BLOCK / 4;
constexpr int CACHE_LINE = 64;
constexpr int OUTPUTS_A_TASK = 32;

// A loop that every compiler unrolls, so that small arrays of vectors stay in registers.
template <class Body, int... INDEX>
inline void repeat(Body body, std::integer_sequence<int, INDEX...>) {
    (body(INDEX), ...);
}
template <int COUNT, class Body>
inline void repeat(Body body) {
    repeat(body, std::make_integer_sequence<int, COUNT>{});
}

Ints splat_word(const void* from) {
    int32_t word;
    std::memcpy(&word, from, sizeof word);
    return splat(word);
}

// With few inputs, memory is the limit. So a tile's worth of bytes is fetched from `ahead` in between the sums.
template <class Format, int ROWS>
void add_tile(const Tile<Format::RUNS>& tile, const InputBlock* inputs, Totals* totals, const uint8_t* ahead) {
    constexpr int DOTS_A_RUN = DOTS_A_BLOCK / Format::RUNS;
    constexpr int DOTS = DOTS_A_RUN < dots_in_a_sum(Format::LARGEST) ? DOTS_A_RUN : dots_in_a_sum(Format::LARGEST);
    constexpr int BYTES_AHEAD = Format::BYTES * LANES * DOTS / DOTS_A_BLOCK;
    static_assert(DOTS_A_RUN % DOTS == 0);
    Ints scaled[ROWS], sums[ROWS];
    repeat<ROWS>([&](int row) { scaled[row] = splat(0); });
    for (int first = 0; first < DOTS_A_BLOCK; first += DOTS, ahead += BYTES_AHEAD) {
        for (int at = 0; at < BYTES_AHEAD; at += CACHE_LINE) {
            _mm_prefetch(reinterpret_cast<const char*>(ahead + at), _MM_HINT_T1);
        }
        repeat<ROWS>([&](int row) { sums[row] = splat(0); });
        for (int dot = first; dot < first + DOTS; dot++) {
            const Ints weights = tile.values[dot];
            repeat<ROWS>(
                [&](int row) { sums[row] = add_dot(sums[row], weights, splat_word(inputs[row].values + 4 * dot)); });
        }
        const Ints scale = tile.scales[first / DOTS_A_RUN];
        repeat<ROWS>([&](int row) { scaled[row] = add_scaled(scaled[row], sums[row], scale); });
    }
    repeat<ROWS>([&](int row) {
        Ints offsets = splat(0);
        for (int run = 0; run < Format::RUNS; run += 2) {
            offsets = add_pairs(offsets, tile.offsets[run / 2], splat_word(Format::sums(inputs[row]) + run));
        }
        const Floats sum = times_plus(to_floats(scaled[row]), tile.scale, times(to_floats(offsets), tile.offset));
        store(totals[row].lanes, times_plus(sum, splat(inputs[row].scale), load(totals[row].lanes)));
    });
}

template <class Format, int ROWS = ROWS_AT_ONCE>
void add_tile_to_rows(const Tile<Format::RUNS>& tile, const InputBlock* inputs, Totals* totals, int64_t rows,
                      const uint8_t* ahead) {
    for (; rows >= ROWS; rows -= ROWS, inputs += ROWS, totals += ROWS) {
        add_tile<Format, ROWS>(tile, inputs, totals, ahead);
    }
    if constexpr (ROWS > 1) {
        if (rows) add_tile_to_rows<Format, ROWS - 1>(tile, inputs, totals, rows, ahead);
    }
}

template <class Format>
void multiply_panel(const Product& product, const Worker& worker, int64_t output, int64_t next_output) {
    const int64_t blocks = product.width / BLOCK, stride = blocks * Format::BYTES;
    // The last panel is moved back to end with the matrix, and the results of its first lanes are dropped.
    const int64_t last = product.outputs - LANES, overlap = output > last ? output - last : 0;
    const uint8_t* weights = product.weights + (output - overlap) * stride;
    const uint8_t* ahead = product.weights + (next_output < last ? next_output : last) * stride;
    std::memset(worker.totals, 0, product.rows * sizeof(Totals));
    Tile<Format::RUNS> tile;
    for (int64_t block = 0; block < blocks; block++, ahead += LANES * Format::BYTES) {
        Format::unpack(weights + block * Format::BYTES, stride, tile);
        add_tile_to_rows<Format>(tile, worker.input_blocks + block * product.rows, worker.totals, product.rows, ahead);
    }
    for (int64_t row = 0; row < product.rows; row++) {
        float* results = product.results + row * product.outputs + output;
        if (overlap) {
            std::memcpy(results, worker.totals[row].lanes + overlap, (LANES - overlap) * sizeof(float));
        } else {
            store(results, load(worker.totals[row].lanes));
        }
    }
}

// Threads take tasks as they come free, since cores differ in speed and other programs want them too.
void multiply(const Product& product, const Worker& worker) {
    const auto panel = product.type == WeightType::Q4_K ? multiply_panel<Q4K> : multiply_panel<Q6K>;
    const auto next_task = [&] { return worker.next_task(worker.queue) * OUTPUTS_A_TASK; };
    round_inputs(product, worker.input_blocks);
    for (int64_t output = next_task(), next; output < product.outputs; output = next) {
        next = (output + LANES) % OUTPUTS_A_TASK ? output + LANES : next_task();
        panel(product, worker, output, next);
    }
}

}  // namespace
