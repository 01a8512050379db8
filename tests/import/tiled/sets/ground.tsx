<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ground" tilewidth="16" tileheight="16" tilecount="4" columns="4">
 <image source="ground.png" width="64" height="16"/>
 <tile id="0" type="wall"/>
 <tile id="1" type="start"/>
 <tile id="2" type="exit"/>
 <tile id="3" type="coin"/>
</tileset>
