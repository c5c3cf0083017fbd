# Follows `sheetReader` in sheets_test.cpp, and reads that test's resources by Godot's rules: ids come before their
# use, paths start at the resource, and a texture is as large as its region and its margin together.
import os, re
text = r'"(?:[^"\\]|\\.)*"'
for path, least in ('a.tres', 1), ('art/é" \\.tres', 2):
    head, *sections, resource = re.split(r'\n+(?=\[)', open(path, encoding='utf-8').read())
    assert head == f'[gd_resource type="SpriteFrames" load_steps={len(sections) + 1} format=3]'
    pictures, textures = {}, {}
    names = {'true': True, 'false': False, 'Rect2': lambda *sides: sides, 'margin': (0, 0, 0, 0),
             'ExtResource': pictures.__getitem__, 'SubResource': textures.__getitem__}
    for section in sections:
        if found := re.fullmatch(rf'\[ext_resource type="Texture2D" path=({text}) id="(\w+)"\]', section):
            pictures[found[2]] = Image.open(os.path.join(os.path.dirname(path), json.loads(found[1])))
            continue
        found = re.fullmatch(r'\[sub_resource type="AtlasTexture" id="(\w+)"\]\n(.*)', section, re.S)
        exec(found[2], values := dict(names))
        region, margin = values['region'], values['margin']
        size = region[2] + margin[2], region[3] + margin[3]
        textures[found[1]] = restored(values['atlas'], region, margin[:2], size)
    animations = eval(resource.removeprefix('[resource]\nanimations = ').replace('"name": &', '"name": '), names)
    assert len(pictures) >= least
    assert [(a['name'], a['loop'], a['speed']) for a in animations] == [('idle', True, 15), ('a "b" <&> */ \\ é', False, 15)]
    shown = [(frame['duration'], seen(frame['texture'])) for a in animations for frame in a['frames']]
    assert shown == [(1, seen(original)) for original in originals] and len(shown) == 9
