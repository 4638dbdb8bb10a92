<?xml version="1.0" encoding="utf-8"?>
<!-- For wilder songs: gates, pyramids and turbines, under a ringed planet. -->
<scene version="1" name="Speedway">
  <mesh id="globe" shape="sphere" detail="3"/>
  <mesh id="hoop" shape="ring" detail="3"/>
  <mesh id="plate" shape="disc" detail="3"/>
  <mesh id="beam" shape="box"/>
  <mesh id="pyramid" shape="cone" detail="1"/>
  <mesh id="drum" shape="cylinder"/>
  <mesh id="shard" shape="crystal" detail="1"/>

  <material id="night" colour="#3a2a9c" shine="0.3"/>
  <material id="chrome" colour="#3b2470" shine="0.9"/>
  <material id="pink" colour="#ff4fb8" glow="2"/>
  <material id="blue" colour="#4fd2ff" glow="1.8"/>
  <material id="haze" colour="#6f7cff" glow="1" opacity="0.3"/>
  <material id="glass" colour="#ff7ad0" glow="0.5" shine="0.8" opacity="0.6"/>

  <group name="ringed planet" at="2500 3300 1350" turn="-15 22 26">
    <thing mesh="globe" material="night" scale="760"/>
    <thing mesh="plate" material="haze" scale="1300"/>
    <thing mesh="hoop" material="blue" turn="0 90 0" scale="1380 150 1380"/>
  </group>
  <group name="jewel" at="-2700 3000 1300" turn="0 0 -14">
    <thing mesh="shard" material="glass" scale="330 330 560" spin="12 0 0" pulse="0.1"/>
    <thing mesh="hoop" material="pink" turn="0 72 0" scale="640 200 640"/>
  </group>
  <group name="far planet" at="-4300 200 700">
    <thing mesh="globe" material="night" scale="1000"/>
    <thing mesh="plate" material="haze" turn="0 20 -15" scale="1750"/>
  </group>

  <group name="gate" along="0.01" every="540" spin="0 0 18">
    <thing mesh="beam" material="pink" at="0 0 -30" scale="52 0.7 0.7" pulse="0.1"/>
    <thing mesh="beam" material="pink" at="26 0 15" turn="0 0 60" scale="52 0.7 0.7" pulse="0.1"/>
    <thing mesh="beam" material="pink" at="-26 0 15" turn="0 0 -60" scale="52 0.7 0.7" pulse="0.1"/>
  </group>
  <group name="pyramid" along="0.004" every="690" at="-190 0 10" spin="8 0 0">
    <thing mesh="pyramid" material="chrome" scale="80 80 55"/>
    <thing mesh="shard" material="blue" at="0 0 78" scale="8 8 16" pulse="0.6"/>
    <thing mesh="hoop" material="pink" at="0 0 14" turn="0 90 0" scale="58"/>
  </group>
  <group name="turbine" along="0.02" every="930" at="175 0 55" turn="-25 0 0">
    <thing mesh="hoop" material="blue" scale="62" pulse="0.15"/>
    <thing mesh="drum" material="chrome" turn="0 90 0" scale="13 13 9"/>
    <group name="blades" spin="0 0 70">
      <thing mesh="shard" material="glass" at="0 0 34" scale="10 2 22"/>
      <thing mesh="shard" material="glass" at="29.4 0 -17" turn="0 0 120" scale="10 2 22"/>
      <thing mesh="shard" material="glass" at="-29.4 0 -17" turn="0 0 -120" scale="10 2 22"/>
    </group>
  </group>
</scene>
