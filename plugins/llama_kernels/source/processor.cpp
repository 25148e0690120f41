// Finds out which kernels this processor and its operating system can run.
#include <cstring>

#include "product.h"

#ifdef _MSC_VER
#include <intrin.h>
#else
#include <cpuid.h>
#endif
#include <immintrin.h>

namespace {

struct Registers {
    uint32_t a, b, c, d;
};

Registers cpuid(int leaf) {
    Registers found;
#ifdef _MSC_VER
    __cpuidex(reinterpret_cast<int*>(&found), leaf, 0);
#else
    __cpuid_count(leaf, 0, found.a, found.b, found.c, found.d);
#endif
    return found;
}

constexpr uint32_t FMA = 1 << 12, OSXSAVE = 1 << 27, F16C = 1 << 29;  // Leaf 1, ECX
constexpr uint32_t AVX2 = 1 << 5;                                     // Leaf 7, EBX
constexpr uint32_t AVX512_F_DQ_BW_VL = 0xC0030000;                    // Leaf 7, EBX
constexpr uint32_t VNNI = 1 << 11;                                    // Leaf 7, ECX
constexpr uint32_t SAVES_YMM = 0x06, SAVES_ZMM = 0xE6;                // XCR0

bool has(uint64_t bits, uint32_t wanted) { return (bits & wanted) == wanted; }

bool has_avx2() {
    return cpuid(0).a >= 7 && has(cpuid(1).c, FMA | OSXSAVE | F16C) && has(_xgetbv(0), SAVES_YMM) &&
           has(cpuid(7).b, AVX2);
}

bool has_avx512() {
    return has_avx2() && has(_xgetbv(0), SAVES_ZMM) && has(cpuid(7).b, AVX512_F_DQ_BW_VL) && has(cpuid(7).c, VNNI);
}

}  // namespace

Kernel kernel_named(const char* name) {
    if (!std::strcmp(name, "AVX-512") && has_avx512()) return multiply_avx512;
    if (!std::strcmp(name, "AVX2") && has_avx2()) return multiply_avx2;
    return nullptr;
}
