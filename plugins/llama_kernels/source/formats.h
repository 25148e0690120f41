// Unpacks a block of LANES rows of weights, so that each row has one lane of every vector.
#pragma once

namespace {

// A weight is scale * scales[run] * value + offset * offsets[run], where a run is 32 or 16 values.
template <int RUNS>
struct Tile {
    Ints values[BLOCK / 4];  // Four unsigned bytes in each lane
    Ints scales[RUNS];
    Ints offsets[RUNS / 2];  // Two 16-bit numbers in each lane
    Floats scale, offset;
};

// The same 16 bytes of each row, as four 32-bit words.
struct Words {
    Ints at[4];

    Words(const uint8_t* first_row, int64_t stride) {
        const auto rows = [&](int first) { return load_pieces(first_row + first * stride, 4 * stride); };
        const Ints a = rows(0), b = rows(1), c = rows(2), d = rows(3);
        const Ints low_ab = low_32(a, b), low_cd = low_32(c, d), high_ab = high_32(a, b), high_cd = high_32(c, d);
        at[0] = low_64(low_ab, low_cd);
        at[1] = high_64(low_ab, low_cd);
        at[2] = low_64(high_ab, high_cd);
        at[3] = high_64(high_ab, high_cd);
    }
};

Ints low_nibbles(Ints bytes) { return both(bytes, splat(0x0F0F0F0F)); }
Ints high_nibbles(Ints bytes) { return low_nibbles(right(bytes, 4)); }
Ints with_top_bits(Ints nibbles, Ints bits_4_and_5) { return either(nibbles, both(bits_4_and_5, splat(0x30303030))); }
Ints signed_byte(Ints bytes, int index) { return right_signed(left(bytes, 24 - 8 * index), 24); }
Ints pair(Ints low, Ints high) { return either(both(low, splat(0xFFFF)), left(high, 16)); }

// Takes four runs' scales and offsets, which are a byte each.
template <int RUNS>
void set_runs(Tile<RUNS>& tile, int first, Ints scales, Ints offsets) {
    for (int index = 0; index < 4; index += 2) {
        tile.scales[first + index] = as_scale(signed_byte(scales, index));
        tile.scales[first + index + 1] = as_scale(signed_byte(scales, index + 1));
        tile.offsets[(first + index) / 2] = pair(signed_byte(offsets, index), signed_byte(offsets, index + 1));
    }
}

// Two 16-bit floats, 12 bytes of six-bit scales and minimums, and 128 bytes of nibbles.
struct Q4K {
    static constexpr int BYTES = 144, RUNS = 8, LARGEST = 15;

    static const int16_t* sums(const InputBlock& input) { return input.sums_of_32; }

    static void unpack(const uint8_t* block, int64_t stride, Tile<RUNS>& tile) {
        const Words header(block, stride);
        const Ints scales = header.at[1], minimums = header.at[2], rest = header.at[3], six_bits = splat(0x3F3F3F3F);
        tile.scale = from_low_halves(header.at[0]);
        tile.offset = times(from_low_halves(right(header.at[0], 16)), splat(-1.0f));
        set_runs(tile, 0, both(scales, six_bits), both(minimums, six_bits));
        set_runs(tile, 4, with_top_bits(low_nibbles(rest), right(scales, 2)),
                 with_top_bits(high_nibbles(rest), right(minimums, 2)));
        // 32 bytes hold one run in their low nibbles, and the next in their high ones.
        for (int piece = 0; piece < 8; piece++) {
            const Words bytes(block + 16 + 16 * piece, stride);
            Ints* values = tile.values + piece / 2 * 16 + piece % 2 * 4;
            for (int word = 0; word < 4; word++) {
                values[word] = low_nibbles(bytes.at[word]);
                values[word + 8] = high_nibbles(bytes.at[word]);
            }
        }
    }
};

// 128 bytes of nibbles, 64 of top bits, 16 signed scales, and a 16-bit float. A value of 32 stands for zero.
struct Q6K {
    static constexpr int BYTES = 210, RUNS = 16, LARGEST = 63;

    static const int16_t* sums(const InputBlock& input) { return input.sums_of_16; }

    static void unpack(const uint8_t* block, int64_t stride, Tile<RUNS>& tile) {
        tile.scale = from_low_halves(right(Words(block + BYTES - 16, stride).at[3], 16));
        tile.offset = times(tile.scale, splat(-32.0f));
        const Words scales(block + 192, stride);
        for (int word = 0; word < 4; word++) set_runs(tile, 4 * word, scales.at[word], scales.at[word]);
        // In each half of the block, a byte of top bits serves four values that are 32 apart.
        for (int piece = 0; piece < 4; piece++) {
            const uint8_t* nibbles = block + piece / 2 * 64 + piece % 2 * 16;
            const Words even(nibbles, stride), odd(nibbles + 32, stride), top(block + 128 + 16 * piece, stride);
            Ints* values = tile.values + piece / 2 * 32 + piece % 2 * 4;
            for (int word = 0; word < 4; word++) {
                values[word] = with_top_bits(low_nibbles(even.at[word]), left(top.at[word], 4));
                values[word + 8] = with_top_bits(low_nibbles(odd.at[word]), left(top.at[word], 2));
                values[word + 16] = with_top_bits(high_nibbles(even.at[word]), top.at[word]);
                values[word + 24] = with_top_bits(high_nibbles(odd.at[word]), right(top.at[word], 2));
            }
        }
    }
};

}  // namespace
