// Gradient noise at whole coordinates, about -1 to 1, with a wavelength of 2^shift, for a vector of places at once. The
// lattice is found with integers, so the noise is as fine at 15 km as at the origin, and the same on every processor.
// Highway includes this file once for each instruction set, which is why its guard toggles.
#if defined(CORBEL_NOISE_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef CORBEL_NOISE_LANES
#undef CORBEL_NOISE_LANES
#else
#define CORBEL_NOISE_LANES
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace corbel::HWY_NAMESPACE::noise {

namespace hn = hwy::HWY_NAMESPACE;
using FloatTag = hn::CappedTag<float, 16>;
using IntTag = hn::RebindToSigned<FloatTag>;
using BitsTag = hn::RebindToUnsigned<FloatTag>;
using Floats = hn::Vec<FloatTag>;
using Ints = hn::Vec<IntTag>;
using Bits = hn::Vec<BitsTag>;

constexpr std::uint32_t strideX = 0x8da6b343;
constexpr std::uint32_t strideY = 0xd8163841;
constexpr std::uint32_t strideZ = 0xcb1ab31f;

HWY_INLINE Floats real(float value) {
    return hn::Set(FloatTag(), value);
}
HWY_INLINE Ints whole(int value) {
    return hn::Set(IntTag(), value);
}
HWY_INLINE Bits bitsOf(std::uint32_t value) {
    return hn::Set(BitsTag(), value);
}

HWY_INLINE Bits scramble(Bits bits) {
    bits = (bits ^ hn::ShiftRight<15>(bits)) * bitsOf(0x2c1b3c6d);
    return (bits ^ hn::ShiftRight<13>(bits)) * bitsOf(0x297a2d39);
}

/// One of the three top bytes of `bits`, from -128 to 127.
template <int Byte>
HWY_INLINE Floats slope(Bits bits) {
    return hn::ConvertTo(FloatTag(), hn::ShiftRight<24>(hn::BitCast(IntTag(), hn::ShiftLeft<8 * Byte>(bits))));
}
/// Slopes are scaled to -1 to 1 at the end. A power of two gives the same bits wherever it is applied.
constexpr float amplitude = 2.0F / 128;

HWY_INLINE Floats blend(Floats a, Floats b, Floats share) {
    return a + (b - a) * share;
}

struct LatticeAxis {
    Bits key;
    Floats fromLow, fromHigh, ease;
};

HWY_INLINE LatticeAxis latticeAxis(Ints coordinate, int shift, std::uint32_t stride) {
    const Floats t =
        hn::ConvertTo(FloatTag(), coordinate & whole((1 << shift) - 1)) * real(1 / static_cast<float>(1 << shift));
    return {hn::BitCast(BitsTag(), hn::ShiftRightSame(coordinate, shift)) * bitsOf(stride), t, t - real(1),
            t * t * t * (t * (t * real(6) - real(15)) + real(10))};
}

HWY_INLINE Floats planeRow(Bits key, const LatticeAxis& u, Floats z) {
    const Bits low = scramble(key);
    const Bits high = scramble(key + bitsOf(strideX));
    return blend(slope<0>(low) * u.fromLow + slope<1>(low) * z, slope<0>(high) * u.fromHigh + slope<1>(high) * z,
                 u.ease);
}

inline Floats plane(Ints x, Ints z, int shift, std::uint32_t seed) {
    const LatticeAxis u = latticeAxis(x, shift, strideX);
    const LatticeAxis w = latticeAxis(z, shift, strideZ);
    const Bits key = bitsOf(seed) + u.key + w.key;
    return real(amplitude) * blend(planeRow(key, u, w.fromLow), planeRow(key + bitsOf(strideZ), u, w.fromHigh), w.ease);
}

/// The noise up an upright line through each lane's place. The slopes at a lattice cell's corners serve many heights,
/// so they are kept while the line stays in that cell.
class Shaft {
public:
    Shaft(Ints x, Ints z, int shift, std::uint32_t seed)
        : u_(latticeAxis(x, shift, strideX)), w_(latticeAxis(z, shift, strideZ)), shift_(shift), seed_(seed) {}

    HWY_INLINE Floats at(int y) {
        if (y >> shift_ != cell_) {
            enter(y >> shift_);
        }
        const float t = static_cast<float>(y & ((1 << shift_) - 1)) / static_cast<float>(1 << shift_);
        return real(amplitude) *
               blend(layer(0, real(t)), layer(4, real(t - 1)), real(t * t * t * (t * (t * 6 - 15) + 10)));
    }

private:
    struct Corner {
        Floats alongX, slopeY, alongZ;
    };

    void enter(int cell) {
        cell_ = cell;
        for (std::uint32_t i = 0; i < corners_.size(); ++i) {
            const std::uint32_t step = (i & 1) * strideX + (i >> 1 & 1) * strideZ + (cell + (i >> 2)) * strideY;
            const Bits bits = scramble(bitsOf(seed_ + step) + u_.key + w_.key);
            corners_[i] = {slope<0>(bits) * ((i & 1) != 0 ? u_.fromHigh : u_.fromLow), slope<1>(bits),
                           slope<2>(bits) * ((i & 2) != 0 ? w_.fromHigh : w_.fromLow)};
        }
    }
    [[nodiscard]] HWY_INLINE Floats corner(int i, Floats y) const {
        return corners_[i].alongX + corners_[i].slopeY * y + corners_[i].alongZ;
    }
    [[nodiscard]] HWY_INLINE Floats layer(int first, Floats y) const {
        return blend(blend(corner(first, y), corner(first + 1, y), u_.ease),
                     blend(corner(first + 2, y), corner(first + 3, y), u_.ease), w_.ease);
    }

    LatticeAxis u_, w_;
    std::array<Corner, 8> corners_;
    int shift_;
    std::uint32_t seed_;
    int cell_ = std::numeric_limits<int>::max();
};

} // namespace corbel::HWY_NAMESPACE::noise
HWY_AFTER_NAMESPACE();

#endif
