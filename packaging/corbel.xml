<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-corbel-level">
    <comment>Corbel level</comment>
    <comment xml:lang="de">Corbel-Level</comment>
    <comment xml:lang="ja">Corbel レベル</comment>
    <sub-class-of type="application/json"/>
    <icon name="corbel"/>
    <glob pattern="*.corbel.json" weight="80"/>
  </mime-type>
  <mime-type type="application/x-corbel-building">
    <comment>Corbel building</comment>
    <comment xml:lang="de">Corbel-Gebäude</comment>
    <comment xml:lang="ja">Corbel の建物</comment>
    <sub-class-of type="application/json"/>
    <icon name="corbel"/>
    <glob pattern="*.building.json" weight="80"/>
  </mime-type>
</mime-info>
