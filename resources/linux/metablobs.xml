<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-metablobs">
    <comment>Metablobs preset</comment>
    <sub-class-of type="application/json"/>
    <icon name="metablobs"/>
    <glob pattern="*.blobs"/>
  </mime-type>
</mime-info>
