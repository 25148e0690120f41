// A product of quantised weights and rows of inputs, and the kernels that compute it.
#pragma once

#include <cstdint>

// The K formats cut a row of weights into blocks of this many values.
constexpr int BLOCK = 256;
// A kernel works on as many rows of weights as its vectors have lanes, so a matrix needs this many.
constexpr int MOST_LANES = 16;

enum class WeightType { Q4_K, Q6_K };

// One block of one input, rounded to bytes as ggml rounds it.
struct InputBlock {
    int8_t values[BLOCK];
    int16_t sums_of_16[BLOCK / 16];
    int16_t sums_of_32[BLOCK / 32];
    float scale;
};

// results[row][output] is the sum of inputs[row][i] * weights[output][i] over the width. No array has gaps.
struct Product {
    WeightType type;
    const uint8_t* weights;
    const float* inputs;
    float* results;
    int64_t rows, width, outputs;
};

// One row's results so far, for the weights in hand.
struct alignas(64) Totals {
    float lanes[MOST_LANES];
};

// What one of the threads brings to a product.
struct Worker {
    InputBlock* input_blocks;           // Room for every block of every row
    Totals* totals;                     // Room for every row
    int64_t (*next_task)(void* queue);  // Counts from 0, and gives each number to one thread.
    void* queue;
};

using Kernel = void (*)(const Product&, const Worker&);

void multiply_avx2(const Product&, const Worker&);
void multiply_avx512(const Product&, const Worker&);

// Null if the processor lacks its instructions.
Kernel kernel_named(const char* name);
