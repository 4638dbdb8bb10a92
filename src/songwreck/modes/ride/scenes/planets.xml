<?xml version="1.0" encoding="utf-8"?>
<!-- The game's scenes are offered in the order of their names, from the calmest songs to the wildest. -->
<scene version="1" name="Planets">
  <mesh id="ball" shape="sphere" detail="3"/>
  <material id="dusk" colour="#7a5cff" glow="0.2"/>
  <group name="sky">
    <thing mesh="ball" material="dusk" at="-500 1400 300" scale="260" spin="2 0 0"/>
  </group>
</scene>
