<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="toys" tilewidth="32" tileheight="32" tilecount="32" columns="8">
 <image source="toys.png" width="256" height="128"/>
 <tile id="0" type="">
  <properties>
   <property name="collision" type="string" value="solid"/>
   <property name="model" type="file" value="../models/turf.glb"/>
  </properties>
 </tile>
 <tile id="1" type="">
  <properties>
   <property name="collision" type="string" value="solid"/>
   <property name="model" type="file" value="../models/soil.glb"/>
  </properties>
 </tile>
 <tile id="2" type="">
  <properties>
   <property name="collision" type="string" value="solid"/>
   <property name="model" type="file" value="../models/soil-with-pebble.glb"/>
  </properties>
 </tile>
 <tile id="3" type="">
  <properties>
   <property name="collision" type="string" value="solid"/>
   <property name="model" type="file" value="../models/blue.glb"/>
  </properties>
 </tile>
 <tile id="4" type="">
  <properties>
   <property name="collision" type="string" value="solid"/>
   <property name="model" type="file" value="../models/red.glb"/>
  </properties>
 </tile>
 <tile id="5" type="">
  <properties>
   <property name="collision" type="string" value="solid"/>
   <property name="model" type="file" value="../models/violet.glb"/>
  </properties>
 </tile>
 <tile id="6" type="">
  <properties>
   <property name="collision" type="string" value="solid"/>
   <property name="model" type="file" value="../models/slope.glb"/>
  </properties>
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,32 32,0 32,32"/></object></objectgroup>
 </tile>
 <tile id="7" type="">
  <properties>
   <property name="collision" type="string" value="one-way"/>
   <property name="model" type="file" value="../models/shelf.glb"/>
  </properties>
 </tile>
 <tile id="8" type="brittle">
  <properties>
   <property name="collision" type="string" value="solid"/>
   <property name="model" type="file" value="../models/brittle.glb"/>
  </properties>
 </tile>
 <tile id="9" type="prize">
  <properties>
   <property name="collision" type="string" value="solid"/>
   <property name="holds" type="string" value="coin"/>
   <property name="model" type="file" value="../models/prize.glb"/>
  </properties>
 </tile>
 <tile id="10" type="prize">
  <properties>
   <property name="collision" type="string" value="solid"/>
   <property name="holds" type="string" value="balloon"/>
   <property name="model" type="file" value="../models/prize.glb"/>
  </properties>
 </tile>
 <tile id="11" type="spent">
  <properties>
   <property name="collision" type="string" value="solid"/>
   <property name="model" type="file" value="../models/spent.glb"/>
  </properties>
 </tile>
 <tile id="12" type="">
  <properties>
   <property name="collision" type="string" value="solid"/>
   <property name="model" type="file" value="../models/pipe-mouth.glb"/>
  </properties>
 </tile>
 <tile id="13" type="">
  <properties>
   <property name="collision" type="string" value="solid"/>
   <property name="model" type="file" value="../models/pipe.glb"/>
  </properties>
 </tile>
 <tile id="14" type="">
  <properties>
   <property name="collision" type="string" value="ladder"/>
   <property name="model" type="file" value="../models/ladder.glb"/>
  </properties>
 </tile>
 <tile id="15" type="spikes">
  <properties>
   <property name="collision" type="string" value="none"/>
   <property name="model" type="file" value="../models/spikes.glb"/>
  </properties>
 </tile>
 <tile id="16" type="">
  <properties>
   <property name="collision" type="string" value="none"/>
   <property name="model" type="file" value="../models/wall.glb"/>
  </properties>
 </tile>
 <tile id="17" type="">
  <properties>
   <property name="collision" type="string" value="none"/>
   <property name="model" type="file" value="../models/flower.glb"/>
  </properties>
 </tile>
 <tile id="18" type="">
  <properties>
   <property name="collision" type="string" value="none"/>
   <property name="model" type="file" value="../models/bush.glb"/>
  </properties>
 </tile>
 <tile id="19" type="">
  <properties>
   <property name="collision" type="string" value="none"/>
   <property name="model" type="file" value="../models/fence.glb"/>
  </properties>
 </tile>
 <tile id="20" type="">
  <properties>
   <property name="collision" type="string" value="none"/>
   <property name="model" type="file" value="../models/tree.glb"/>
  </properties>
 </tile>
 <tile id="21" type="coin">
  <properties>
   <property name="collision" type="string" value="none"/>
   <property name="model" type="file" value="../models/coin.glb"/>
  </properties>
 </tile>
 <tile id="22" type="balloon">
  <properties>
   <property name="collision" type="string" value="none"/>
   <property name="model" type="file" value="../models/balloon.glb"/>
  </properties>
 </tile>
 <tile id="23" type="crate">
  <properties>
   <property name="collision" type="string" value="none"/>
   <property name="model" type="file" value="../models/crate.glb"/>
  </properties>
 </tile>
 <tile id="24" type="acorn">
  <properties>
   <property name="collision" type="string" value="none"/>
   <property name="model" type="file" value="../models/acorn.glb"/>
  </properties>
 </tile>
 <tile id="25" type="beetle">
  <properties>
   <property name="collision" type="string" value="none"/>
   <property name="model" type="file" value="../models/beetle.glb"/>
  </properties>
 </tile>
 <tile id="26" type="jack">
  <properties>
   <property name="collision" type="string" value="none"/>
   <property name="model" type="file" value="../models/jack-box.glb"/>
  </properties>
 </tile>
 <tile id="27" type="start">
  <properties>
   <property name="collision" type="string" value="none"/>
  </properties>
 </tile>
 <tile id="28" type="checkpoint">
  <properties>
   <property name="collision" type="string" value="none"/>
   <property name="model" type="file" value="../models/checkpoint.glb"/>
  </properties>
 </tile>
 <tile id="29" type="goal">
  <properties>
   <property name="collision" type="string" value="none"/>
   <property name="model" type="file" value="../models/goal.glb"/>
  </properties>
 </tile>
 <tile id="30" type="sign">
  <properties>
   <property name="collision" type="string" value="none"/>
   <property name="model" type="file" value="../models/sign.glb"/>
  </properties>
 </tile>
</tileset>
