<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>metablobs</id>
  <name>Metablobs</name>
  <summary>Editor for springy blobs and classic metaballs</summary>
  <description>
    <p>
      Metablobs draws soft bodies and metaballs that fuse into one field, in 256 colours. Grab a blob and
      throw it, then edit its palette, its falloff curve and its light while it wobbles.
    </p>
    <ul>
      <li>Rings of springs that collide, merge, split and return to their shape</li>
      <li>Classic plasma, XOR and lightmap effects, beside a VGA mode 13h preview</li>
      <li>A timeline that records throws and closes them into seamless loops</li>
      <li>Exports to sprite sheets, GIF, PNG, video, SVG and tables for DOS programs</li>
      <li>A command line that renders the same frames without a display</li>
    </ul>
  </description>
  <launchable type="desktop-id">metablobs.desktop</launchable>
  <provides>
    <binary>metablobs</binary>
    <mediatype>application/x-metablobs</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
