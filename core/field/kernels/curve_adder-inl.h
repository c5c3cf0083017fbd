// Highway includes this once for each instruction set, hence the toggling guard.
#if defined(METABLOBS_CURVE_ADDER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef METABLOBS_CURVE_ADDER_INL_H
#undef METABLOBS_CURVE_ADDER_INL_H
#else
#define METABLOBS_CURVE_ADDER_INL_H
#endif

#include "core/field/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace metablobs::HWY_NAMESPACE {

/// Turns one source's distances into shares, through its interpolated curve, and adds them to a block.
/// Each lane loads its own piece of the curve, as gather instructions are slower. The loads
/// are queued and done in a loop of their own, where they need not wait for their indices.
class CurveAdder {
public:
    HWY_INLINE CurveAdder(Block& block, const PointSource& point)
        : m_add(block, point.tint), m_pieces(point.curve->byDistance.data()), m_weight(point.weight),
          m_piecesPerPixel(piecesPerPixel(point.radius)), m_wholeLevels(point.wholeLevels)
    {
    }

    /// For a ring or a stencil, whose distances are signed.
    template <typename Source>
    HWY_INLINE CurveAdder(Block& block, const Source& source)
        : m_add(block, source.tint), m_pieces(source.curve->byDistance.data()), m_weight(source.weight),
          m_inset(source.profile.inset), m_piecesPerPixel(piecesPerPixel(source.profile.span()))
    {
    }

    /// Queues a column of distances that runs down from (x, y) in the block.
    HWY_INLINE void add(int x, int y, std::span<const Floats> distances)
    {
        if (m_count + distances.size() > m_queue.size())
            finish();
        const Floats inset = splat(m_inset);
        const Floats scale = splat(m_piecesPerPixel);
        const Floats end = splat(CurveTable::pieces);
        std::size_t count = m_count;
        int at = y * Block::side + x;
        for (const Floats distance : distances) {
            const Floats place = hn::Clamp((distance + inset) * scale, hn::Zero(floats), end);
            const Ints piece = hn::ConvertTo(ints, place);
            Lookup& lookup = m_queue[count];
            lookup.along = place - hn::ConvertTo(floats, piece);
            hn::StoreU(piece, ints, lookup.pieces.data());
            m_places[count] = at;
            count += !hn::AllFalse(floats, place < end);
            at += Block::side;
        }
        m_count = count;
    }

    /// Adds what is still queued.
    HWY_NOINLINE void finish()
    {
        const Adder add = m_add;
        const CurveTable::Piece* pieces = m_pieces;
        const Floats weight = splat(m_weight);
        const bool whole = m_wholeLevels;
        for (std::size_t i = 0, count = std::exchange(m_count, 0); i < count; ++i) {
            const Floats share = weight * read(pieces, m_queue[i]);
            add(m_places[i], whole ? roundWhole(share) : share);
        }
    }

    /// The same, with each pixel's share multiplied by its factor.
    HWY_NOINLINE void finish(const Block::Sums& factors)
    {
        for (std::size_t i = 0, count = std::exchange(m_count, 0); i < count; ++i)
            m_add(m_places[i], splat(m_weight) * read(m_pieces, m_queue[i]) * load(&factors[m_places[i]]));
    }

    struct Lookup {
        Floats along; ///< from 0 to 1 within the piece
        std::array<std::int32_t, lanes> pieces;
    };

    /// Rounded up, so that a pixel exactly at the reach reads zero even from a curve that ends in a step.
    static float piecesPerPixel(double reach)
    {
        const double exact = CurveTable::pieces / reach;
        const auto nearest = static_cast<float>(exact);
        return nearest < exact ? nearest * (1.0F + 0x1p-23F) : nearest;
    }

#if HWY_TARGET == HWY_SCALAR
    static HWY_INLINE Floats read(const CurveTable::Piece* pieces, const Lookup& lookup)
    {
        return splat(pieces[lookup.pieces[0]].value) + splat(pieces[lookup.pieces[0]].rise) * lookup.along;
    }
#else
    /// In every four lanes: the values of two pieces, and then their rises.
    template <typename Tag>
    static HWY_INLINE hn::Vec<Tag> readPairs(Tag tag, const CurveTable::Piece* pieces,
                                             const std::int32_t* indices)
    {
        if constexpr (hn::MaxLanes(Tag()) == 4) {
            return hn::InterleaveLower(tag, hn::LoadU(tag, &pieces[indices[0]].value),
                                       hn::LoadU(tag, &pieces[indices[1]].value));
        } else {
            const hn::Half<Tag> half;
            return hn::Combine(tag, readPairs(half, pieces, indices + 4), readPairs(half, pieces, indices));
        }
    }

    static HWY_INLINE Floats read(const CurveTable::Piece* pieces, const Lookup& lookup)
    {
        const hn::Repartition<std::uint64_t, FloatTag> pairs;
        const auto first = hn::BitCast(pairs, readPairs(floats, pieces, &lookup.pieces[0]));
        const auto second = hn::BitCast(pairs, readPairs(floats, pieces, &lookup.pieces[2]));
        return hn::BitCast(floats, hn::InterleaveLower(pairs, first, second))
               + hn::BitCast(floats, hn::InterleaveUpper(pairs, first, second)) * lookup.along;
    }
#endif

private:
    std::array<Lookup, Block::side> m_queue;
    std::array<int, Block::side> m_places; ///< in the block
    std::size_t m_count = 0;
    Adder m_add;
    const CurveTable::Piece* m_pieces;
    double m_weight;
    double m_inset = 0.0;
    float m_piecesPerPixel;
    bool m_wholeLevels = false;
};

} // namespace metablobs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
