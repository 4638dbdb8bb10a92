<?xml version="1.0" encoding="utf-8"?>
<!-- For calmer songs: planets, their moons, and islands of crystal. -->
<scene version="1" name="Orrery">
  <mesh id="globe" shape="sphere" detail="3"/>
  <mesh id="moon" shape="sphere"/>
  <mesh id="hoop" shape="ring" detail="3"/>
  <mesh id="plate" shape="disc" detail="3"/>
  <mesh id="shard" shape="crystal" detail="1"/>
  <mesh id="stone" shape="rock" detail="1"/>

  <material id="plum" colour="#6a3cc8" shine="0.2"/>
  <material id="coral" colour="#ff7d8f" shine="0.2"/>
  <material id="pearl" colour="#cfd6ff" shine="0.5"/>
  <material id="basalt" colour="#2c1c5c" shine="0.3"/>
  <material id="dust" colour="#ff9ad8" glow="0.5" opacity="0.3"/>
  <material id="rose" colour="#ff7ad8" glow="1.6"/>
  <material id="ice" colour="#6fd8ff" glow="0.5" shine="0.8" opacity="0.75"/>

  <group name="ringed planet" at="-2300 3300 1250" turn="30 -6 20">
    <thing mesh="globe" material="plum" scale="720"/>
    <thing mesh="plate" material="dust" scale="1250"/>
    <thing mesh="hoop" material="rose" turn="0 90 0" scale="1340 150 1340"/>
    <group name="moons" spin="4 0 0">
      <thing mesh="moon" material="pearl" at="1550 0 0" scale="90"/>
      <thing mesh="moon" material="coral" at="-900 1400 0" scale="60"/>
    </group>
  </group>
  <group name="twins" at="2700 3300 1100" turn="0 30 20">
    <thing mesh="globe" material="coral" scale="330"/>
    <group spin="-7 0 0">
      <thing mesh="moon" material="pearl" at="620 0 0" scale="75"/>
    </group>
  </group>
  <group name="giant" at="-4200 300 -900">
    <thing mesh="globe" material="coral" scale="1300"/>
  </group>

  <group name="left island" along="0.005" every="760" at="-135 0 28" spin="9 0 0">
    <thing mesh="stone" material="basalt" scale="34 34 20"/>
    <thing mesh="shard" material="ice" at="0 0 30" scale="11 11 38" pulse="0.25"/>
    <thing mesh="shard" material="ice" at="17 4 20" turn="0 0 28" scale="6 6 20" pulse="0.25"/>
    <thing mesh="shard" material="ice" at="-15 -7 19" turn="0 14 -30" scale="7 7 23" pulse="0.25"/>
  </group>
  <group name="right orrery" along="0.04" every="980" at="150 0 52">
    <thing mesh="moon" material="pearl" scale="22" pulse="0.2"/>
    <thing mesh="hoop" material="rose" turn="0 60 0" spin="25 0 0" scale="38"/>
    <group turn="0 25 20" spin="-40 0 0">
      <thing mesh="hoop" material="ice" turn="0 90 0" scale="54"/>
      <thing mesh="moon" material="coral" at="54 0 0" scale="7"/>
    </group>
  </group>
  <group name="halo" along="0.02" every="620" spin="0 0 14">
    <thing mesh="hoop" material="rose" scale="62 30 62" pulse="0.1"/>
    <thing mesh="shard" material="ice" at="0 0 62" scale="5 5 13"/>
    <thing mesh="shard" material="ice" at="0 0 -62" scale="5 5 13"/>
  </group>
</scene>
