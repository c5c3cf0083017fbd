#include "core/color/scheme_edits.h"

namespace metablobs {

void duplicateScheme(Palette& palette)
{
    Scheme copy = shownScheme(palette);
    copy.name.clear();
    copy.loaded = false;
    palette.schemes.insert(palette.schemes.begin() + palette.scheme, std::move(copy));
    ++palette.scheme;
}

void removeScheme(Palette& palette)
{
    if (palette.schemes.empty())
        return;
    if (palette.scheme == 0)
        palette.own = palette.schemes.front();
    else
        --palette.scheme;
    palette.schemes.erase(palette.schemes.begin() + palette.scheme);
}

} // namespace metablobs
