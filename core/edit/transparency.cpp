#include "core/edit/transparency.h"

#include "core/color/entry_edits.h"

namespace metablobs {

bool hasClearBackground(const Look& look)
{
    return look.clearIndex == groundEntry(look) && !showsBackdrop(look);
}

bool canClearBackground(const Look& look)
{
    return look.shading != Shading::Landscape || !look.landscape.sky;
}

bool leavesHalo(const Look& look)
{
    const bool lit = look.shading == Shading::Lit;
    const bool glows = look.glow > 0.0 && (lit || look.shading == Shading::Bands);
    return hasClearBackground(look) && (glows || (lit && look.surface.antialias));
}

void avoidHalo(Look& look)
{
    if (look.smooth || !leavesHalo(look))
        return;
    look.glow = 0.0;
    look.surface.antialias = false;
}

void setClearBackground(Look& look, bool clear)
{
    look.clearIndex = clear ? groundEntry(look) : -1;
    if (clear)
        look.backdrop.type = BackdropType::None;
    avoidHalo(look);
}

void setKeyColor(Scene& scene, Rgb color)
{
    setClearBackground(scene.look, true); // what would be a halo there would spoil a key
    scene.look.clearIndex = -1;
    scene.look.glow = 0.0;
    const int ground = groundEntry(scene.look);
    const EntrySet entry = EntrySet().set(ground);
    unlockEntries(scene.palette, entry);
    placeColors(scene.palette, ground, {&color, 1});
    lockEntries(scene.palette, entry);
}

} // namespace metablobs
