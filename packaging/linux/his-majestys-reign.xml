<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hmr-campaign">
    <comment>His Majesty's Reign campaign</comment>
    <sub-class-of type="application/json"/>
    <icon name="his-majestys-reign"/>
    <glob pattern="*.hmr"/>
  </mime-type>
  <mime-type type="application/x-hmr-character">
    <comment>His Majesty's Reign character</comment>
    <sub-class-of type="application/json"/>
    <icon name="his-majestys-reign"/>
    <glob pattern="*.hmrchar"/>
  </mime-type>
  <mime-type type="application/x-hmr-rules">
    <comment>His Majesty's Reign house rules</comment>
    <sub-class-of type="application/json"/>
    <icon name="his-majestys-reign"/>
    <glob pattern="*.hmrrules"/>
  </mime-type>
  <mime-type type="application/x-hmr-adventure">
    <comment>His Majesty's Reign adventure</comment>
    <sub-class-of type="application/json"/>
    <icon name="his-majestys-reign"/>
    <glob pattern="*.hmradv"/>
  </mime-type>
</mime-info>
