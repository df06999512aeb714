<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-curling-lesson">
    <comment>Curling Lab lesson</comment>
    <sub-class-of type="application/json"/>
    <icon name="curling-lab"/>
    <glob pattern="*.curling"/>
  </mime-type>
</mime-info>
