// Takes the products of Q4_K and Q6_K weights out of llama.cpp's graphs, and gives them to a kernel.
#include <ggml.h>

#include <atomic>
#include <cstring>
#include <vector>

#include "product.h"

#ifdef _WIN32
#define EXPORT extern "C" __declspec(dllexport)
#else
#define EXPORT extern "C" __attribute__((visibility("default")))
#endif

// One for each llama.cpp context. Its threads work on one node at a time.
struct Multiplier {
    Kernel kernel;
    std::atomic<int64_t> tasks_taken{0};
    std::atomic<int> threads_done{0};
};

namespace {

// What ggml_custom_4d leaves in a node's op_params. No installed header declares it.
struct CustomOperation {
    ggml_custom_op_t function;
    int threads;
    void* user_data;
};

bool is_plain_matrix(const ggml_tensor* tensor, size_t row_bytes) {
    return tensor->nb[1] == row_bytes && tensor->ne[2] == 1 && tensor->ne[3] == 1;
}

bool holds_floats(const ggml_tensor* tensor) {
    const bool is_packed = tensor->type == GGML_TYPE_F32 && tensor->nb[0] == sizeof(float);
    return is_packed && is_plain_matrix(tensor, tensor->ne[0] * sizeof(float));
}

bool suits_a_kernel(const ggml_tensor* node) {
    if (node->op != GGML_OP_MUL_MAT) return false;
    const ggml_tensor* weights = node->src[0];
    // Weights that llama.cpp has repacked keep their type, and have an `extra`.
    return (weights->type == GGML_TYPE_Q4_K || weights->type == GGML_TYPE_Q6_K) && !weights->extra &&
           is_plain_matrix(weights, weights->ne[0] / BLOCK * weights->nb[0]) && weights->ne[1] >= MOST_LANES &&
           holds_floats(node->src[1]) && holds_floats(node);
}

template <class Item>
Item* room_for(size_t count) {
    thread_local std::vector<Item> items;
    if (items.size() < count) items.resize(count);
    return items.data();
}

int64_t next_task(void* multiplier) { return static_cast<Multiplier*>(multiplier)->tasks_taken++; }

void compute(ggml_tensor* node, int, int threads, void* user_data) {
    auto* multiplier = static_cast<Multiplier*>(user_data);
    const ggml_tensor *weights = node->src[0], *inputs = node->src[1];
    const Product product{
        weights->type == GGML_TYPE_Q4_K ? WeightType::Q4_K : WeightType::Q6_K,
        static_cast<const uint8_t*>(weights->data),
        static_cast<const float*>(inputs->data),
        static_cast<float*>(node->data),
        inputs->ne[1],
        weights->ne[0],
        weights->ne[1],
    };
    InputBlock* input_blocks = room_for<InputBlock>(product.rows * product.width / BLOCK);
    multiplier->kernel(product, {input_blocks, room_for<Totals>(product.rows), next_task, multiplier});
    // ggml lets no thread start the next node until all have ended this one.
    if (++multiplier->threads_done == threads) {
        multiplier->tasks_taken = 0;
        multiplier->threads_done = 0;
    }
}

}  // namespace

EXPORT bool can_run(const char* kernel) { return kernel_named(kernel) != nullptr; }

EXPORT Multiplier* new_multiplier(const char* kernel) { return new Multiplier{kernel_named(kernel)}; }

EXPORT void delete_multiplier(Multiplier* multiplier) { delete multiplier; }

// A context's `cb_eval`, which sees each node before any is computed. It never asks to see a result.
EXPORT bool take_products(ggml_tensor* node, bool, void* multiplier) {
    if (suits_a_kernel(node)) {
        const CustomOperation operation{compute, GGML_N_TASKS_MAX, multiplier};
        node->op = GGML_OP_CUSTOM;
        std::memcpy(node->op_params, &operation, sizeof operation);
    }
    return false;
}
