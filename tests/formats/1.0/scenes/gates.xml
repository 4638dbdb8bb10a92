<?xml version='1.0' encoding='utf-8'?>
<scene version="1" name="Café &amp; &lt;stars&gt;">
  <mesh id="box" shape="box" detail="1" />
  <mesh id="sphere" shape="sphere" detail="1" />
  <mesh id="ring" shape="ring" detail="1" />
  <mesh id="disc" shape="disc" detail="1" />
  <mesh id="cylinder" shape="cylinder" detail="1" />
  <mesh id="cone" shape="cone" detail="1" />
  <mesh id="crystal" shape="crystal" detail="1" />
  <mesh id="rock" shape="rock" detail="1" />
  <material id="glass" colour="#80c0fF" glow="1.5" shine="0.75" opacity="0.5" />
  <group name="gate" at="1 -2 30.5" turn="10 20 30" scale="1 2 3" spin="0 5 0" along="0.25" every="400">
    <group>
      <thing name="gem" at="1 -2 30.5" turn="10 20 30" scale="1 2 3" spin="0 5 0" mesh="crystal" material="glass" pulse="0.5" />
    </group>
  </group>
  <group>
    <thing mesh="ring" material="glass" />
  </group>
</scene>
