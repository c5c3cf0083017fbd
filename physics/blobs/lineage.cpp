#include "physics/blobs/lineage.h"

#include <algorithm>

namespace metablobs {

BlobIndex indexBlobs(const Scene& scene)
{
    BlobIndex blobs;
    for (const Blob& blob : scene.blobs)
        blobs[blob.id] = &blob;
    return blobs;
}

void Lineage::absorb(const Lineage& other, double share)
{
    for (Part& part : m_parts)
        part.share *= 1.0 - share;
    for (const Part& added : other.m_parts) {
        const auto known = std::ranges::find(m_parts, added.blob, &Part::blob);
        if (known == m_parts.end())
            m_parts.push_back({added.blob, added.share * share});
        else
            known->share += added.share * share;
    }
}

void Lineage::keepOnly(const BlobIndex& blobs)
{
    if (std::erase_if(m_parts, [&](const Part& part) { return !blobs.contains(part.blob); }) == 0)
        return;
    double total = 0.0;
    for (const Part& part : m_parts)
        total += part.share;
    for (Part& part : m_parts)
        part.share = total > 0.0 ? part.share / total : 0.0;
}

// Sums differences from the origin, so that equal values stay exactly what they were.
template <typename Struct>
Struct Lineage::blend(const BlobIndex& blobs, Struct Blob::*group,
                      std::initializer_list<double Struct::*> members) const
{
    const Struct& own = blobs.at(m_origin)->*group;
    Struct mixed = own;
    for (const auto member : members) {
        double least = own.*member;
        double most = own.*member;
        for (const Part& part : m_parts) {
            const double value = (blobs.at(part.blob)->*group).*member;
            mixed.*member += (value - own.*member) * part.share;
            least = std::min(least, value);
            most = std::max(most, value);
        }
        mixed.*member = std::clamp(mixed.*member, least, most); // rounding must not leave the setting's range
    }
    return mixed;
}

Emission Lineage::emission(const BlobIndex& blobs, TintMixing mixing) const
{
    Emission mixed = blend(blobs, &Blob::emission,
                           {&Emission::weight, &Emission::tint, &Emission::reach, &Emission::inset});
    if (mixing == TintMixing::Colors)
        mixed.tint = blobs.at(m_origin)->emission.tint;
    return mixed;
}

Material Lineage::material(const BlobIndex& blobs) const
{
    return blend(blobs, &Blob::material,
                 {&Material::stiffness, &Material::damping, &Material::pressure, &Material::friction});
}

void MixedSource::temper(Emission& emission) const
{
    emission.weight *= strength;
    emission.reach *= growth;
    emission.inset *= growth;
}

} // namespace metablobs
