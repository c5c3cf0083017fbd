#include "core/edit/vary.h"

#include "core/base/random.h"
#include "core/edit/resize.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace metablobs {
namespace {

/// Hands over each number of a blob that can be varied, and takes back its new value.
class NumberWalk final : public PartialVisitor {
public:
    using Visit = FunctionRef<double(double value, const BlobNumber& number, bool whole)>;

    explicit NumberWalk(Visit visit) : m_visit(visit) {}

    void real(double& value, const Param& param) override
    {
        value = visit(value, param, {}, param.role == Role::Tint);
    }
    void integer(int& value, const Param& param) override
    {
        if (value != -1 || param.min != -1.0) // which stands for none
            value = static_cast<int>(visit(value, param, {}, true));
    }
    void vector(Vec2& value, const Param& param) override
    {
        value = {visit(value.x, param, "x", false), visit(value.y, param, "y", false)};
    }

    void section(const Param& param, FunctionRef<void()> describeMembers) override
    {
        const std::string outer = std::exchange(m_prefix, m_prefix + std::string(param.key) + '.');
        if (param.active)
            describeMembers();
        m_prefix = outer;
    }

private:
    double visit(double value, const Param& param, std::string_view axis, bool whole) const
    {
        if (!param.active || (param.role != Role::Plain && param.role != Role::Tint))
            return value;
        return m_visit(
            value,
            {m_prefix + std::string(param.key) + (axis.empty() ? "" : ".") + std::string(axis), param, axis},
            whole);
    }

    Visit m_visit;
    std::string m_prefix;
};

void forEachNumber(Blob& blob, NumberWalk::Visit visit)
{
    NumberWalk walk(visit);
    describe(walk, blob);
}

double usualSpanOf(const Param& param)
{
    constexpr double widest = 320.0; // for a coordinate, which has no usual range
    return param.sliderMax > param.sliderMin ? param.sliderMax - param.sliderMin
                                             : std::min(param.max - param.min, widest);
}

} // namespace

std::vector<BlobNumber> numbersOf(const Scene& scene, std::span<const BlobId> ids)
{
    const std::set<BlobId> chosen(ids.begin(), ids.end());
    std::set<std::string> known;
    std::vector<BlobNumber> numbers;
    for (Blob blob : scene.blobs) {
        if (!chosen.contains(blob.id))
            continue;
        forEachNumber(blob, [&](double value, const BlobNumber& number, bool /*whole*/) {
            if (known.insert(number.path).second)
                numbers.push_back(number);
            return value;
        });
    }
    return numbers;
}

void describe(ParamVisitor& visitor, Variation& variation, const Param& varied)
{
    const bool random = variation.method == Variation::Method::Random;
    const double slider = usualSpanOf(varied) / 2.0;
    visitor.choice(variation.method, {"offset", "steps", "random"},
                   {.key = "method",
                    .help = "Adds the amount to every blob, adds it once more to each than to the one "
                            "before, or adds or takes away up to that much at random."});
    visitor.real(variation.amount, {.key = "amount",
                                    .unit = varied.unit,
                                    .min = varied.min - varied.max,
                                    .max = varied.max - varied.min,
                                    .sliderMin = -slider,
                                    .sliderMax = slider,
                                    .help = "How much is added to each blob's own value."});
    visitor.integer(variation.seed, {.key = "variation",
                                     .max = 9999,
                                     .sliderMax = 20,
                                     .active = random,
                                     .help = "Each number draws other amounts."});
}

double amountSuiting(const Param& varied, const Canvas& canvas)
{
    const double scale =
        varied.unit.starts_with("px") ? 1.0 * std::min(canvas.width, canvas.height) / Canvas{}.height : 1.0;
    const double share = usualSpanOf(varied) * scale / 20.0;
    return varied.role == Role::Tint ? 1.0
           : share > 1.0             ? std::round(share)
                                     : std::ceil(share * 100.0) / 100.0;
}

void varyBlobs(Scene& scene, std::span<const BlobId> ids, const Variation& variation)
{
    constexpr double grid = 1000.0; // random amounts would otherwise fill a preset with digits
    const Scene before = scene;
    const std::set<BlobId> chosen(ids.begin(), ids.end());
    const auto hostOf = [](const Blob& blob) { return isRider(blob) ? blob.motion.host : Blob::unnumbered; };
    Random random(variation.seed);
    int varied = 0;
    const auto vary = [&](double value, const BlobNumber& number, bool whole) {
        if (number.path != variation.path)
            return value;
        double added = variation.amount;
        if (variation.method == Variation::Method::Steps)
            added *= varied++;
        if (variation.method == Variation::Method::Random)
            added = std::round(added * random.between(-1.0, 1.0) * grid) / grid;
        return std::clamp(value + (whole ? std::round(added) : added), number.param.min, number.param.max);
    };

    std::map<BlobId, Vec2> moves;
    for (Blob& blob : scene.blobs) {
        const bool carried = chosen.contains(hostOf(blob)) && variation.path.starts_with("position.");
        if (!chosen.contains(blob.id) || carried)
            continue;
        const Vec2 position = blob.position;
        forEachNumber(blob, vary);
        moves[blob.id] = blob.position - position;
    }
    for (const Track& track : scene.tracks) {
        if (movesBlob(track)) // it gets a key, and its start stays where it is
            moves.erase(track.setting.blob);
    }
    for (Blob& blob : scene.blobs) {
        if (const auto move = moves.find(hostOf(blob)); move != moves.end())
            blob.position += move->second;
    }
    for (Emitter& emitter : scene.emitters) {
        if (const auto move = moves.find(emitter.host); move != moves.end())
            emitter.position += move->second;
    }
    keepLookAndTiming(before, scene);
}

} // namespace metablobs
