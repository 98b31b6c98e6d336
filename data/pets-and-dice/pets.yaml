# One record for each pet. Its card text and tags are made from `effects` and `leader`; see effects.yaml.
# extend_* is Status Extend. `action` is the number of action points that the skill costs.

- id: F1
  name: {en: Cinder Pup, zh-Hant: 餘燼犬}
  attribute: fire
  stars: 1
  hp: 3
  atk: 3
  rec: 1
  extend_hp: 1
  extend_atk: 1
  skill: {en: Nip, zh-Hant: 火花咬}
  action: 1
  turn: 2
  effects: [{do: damage, target: enemy_pet, amount: 2}]
  art: dog-colour.svg
  brief: A puppy with a smouldering tail, chasing sparks

- id: F2
  name: {en: Kindle Chick, zh-Hant: 火種小雞}
  attribute: fire
  stars: 1
  hp: 4
  atk: 2
  rec: 2
  extend_hp: 2
  extend_atk: 1
  skill: {en: Strike a Match, zh-Hant: 劃火柴}
  action: 0
  turn: 2
  effects: [{do: convert, amount: 2, orb: fire}]
  art: front-facing-baby-chick-colour.svg
  brief: A chick hatching from a glowing coal

- id: F3
  name: {en: Chili Ant, zh-Hant: 辣椒蟻}
  attribute: fire
  stars: 1
  hp: 3
  atk: 3
  rec: 1
  extend_atk: 2
  skill: {en: Hot Sauce, zh-Hant: 辣醬}
  action: 0
  turn: 3
  effects: [{do: boost, target: ally, amount: 2}]
  art: ant-colour.svg
  brief: An ant hauling a chili twice its size

- id: F4
  name: {en: Flint Fox, zh-Hant: 燧石狐}
  attribute: fire
  stars: 1
  hp: 4
  atk: 3
  rec: 1
  extend_hp: 1
  extend_atk: 1
  skill: {en: Singe, zh-Hant: 燎原}
  action: 1
  turn: 2
  effects: [{do: strike, amount: 2}]
  art: fox-colour.svg
  brief: A fox striking sparks from the rocks as it runs

- id: F5
  name: {en: Forge Boar, zh-Hant: 熔爐山豬}
  attribute: fire
  stars: 2
  hp: 6
  atk: 4
  rec: 2
  extend_hp: 2
  extend_atk: 1
  skill: {en: Headlong, zh-Hant: 橫衝直撞}
  action: 1
  turn: 2
  effects: [{do: boost, target: self, amount: 1}, {do: strike, amount: 2, if: wounded}]
  art: boar-colour.svg
  brief: A boar with tusks of red-hot iron

- id: F6
  name: {en: Dawn Rooster, zh-Hant: 破曉公雞}
  attribute: fire
  stars: 2
  hp: 5
  atk: 3
  rec: 2
  extend_hp: 1
  extend_atk: 1
  skill: {en: Reveille, zh-Hant: 起床號}
  action: 0
  turn: 2
  effects: [{do: rouse, target: all_allies}]
  leader: [{do: might, target: kin, amount: 1}]
  art: rooster-colour.svg
  brief: A rooster crowing the sun up, comb ablaze

- id: F7
  name: {en: Magma Scorpion, zh-Hant: 岩漿蠍}
  attribute: fire
  stars: 2
  hp: 5
  atk: 3
  rec: 1
  extend_hp: 1
  extend_atk: 2
  skill: {en: Molten Sting, zh-Hant: 熔岩毒針}
  action: 1
  turn: 2
  effects: [{do: damage, target: enemy_leader, amount: 1}, {do: poison, target: enemy_pet}]
  art: scorpion-colour.svg
  brief: A scorpion of cooling lava, cracks glowing

- id: F8
  name: {en: Blaze Tiger, zh-Hant: 烈焰虎}
  attribute: fire
  stars: 3
  hp: 7
  atk: 4
  rec: 1
  skill: {en: Firestorm, zh-Hant: 焚風}
  action: 2
  turn: 3
  effects: [{do: damage, target: all_enemies, amount: 3}]
  art: tiger-colour.svg
  brief: A tiger whose stripes are running flame

- id: W1
  name: {en: Puddle Duck, zh-Hant: 水窪鴨}
  attribute: water
  stars: 1
  hp: 3
  atk: 2
  rec: 1
  extend_hp: 1
  extend_atk: 1
  extend_rec: 1
  skill: {en: Rain Dance, zh-Hant: 祈雨舞}
  action: 0
  turn: 2
  effects: [{do: convert, amount: 2, orb: water}]
  art: duck-colour.svg
  brief: A duck under its own small rain cloud

- id: W2
  name: {en: Pinch Crab, zh-Hant: 夾夾蟹}
  attribute: water
  stars: 1
  hp: 4
  atk: 2
  rec: 1
  extend_hp: 2
  skill: {en: Clamp, zh-Hant: 鉗制}
  action: 1
  turn: 2
  effects: [{do: bind, target: enemy_pet, amount: 1}]
  art: crab-colour.svg
  brief: A crab holding an anchor rope in one claw

- id: W3
  name: {en: Bubble Puffer, zh-Hant: 泡泡河豚}
  attribute: water
  stars: 1
  hp: 3
  atk: 3
  rec: 2
  extend_hp: 2
  extend_atk: 1
  skill: {en: Puff Up, zh-Hant: 鼓氣}
  action: 0
  turn: 1
  effects: [{do: shield, target: self, amount: 2}]
  art: blowfish-colour.svg
  brief: A pufferfish inside a huge bubble

- id: W4
  name: {en: Pebble Otter, zh-Hant: 卵石水獺}
  attribute: water
  stars: 1
  hp: 4
  atk: 2
  rec: 1
  extend_hp: 1
  extend_atk: 1
  skill: {en: Skim, zh-Hant: 打水漂}
  action: 0
  turn: 2
  effects: [{do: mill, amount: 1}]
  art: otter-colour.svg
  brief: An otter skimming stones across a lake

- id: W5
  name: {en: Frost Penguin, zh-Hant: 冰霜企鵝}
  attribute: water
  stars: 2
  hp: 5
  atk: 4
  rec: 1
  extend_hp: 2
  skill: {en: Cold Snap, zh-Hant: 寒流}
  action: 1
  turn: 2
  effects: [{do: sleep, target: enemy_pet}]
  art: penguin-colour.svg
  brief: A penguin breathing a ribbon of frost

- id: W6
  name: {en: Tide Dolphin, zh-Hant: 潮汐海豚}
  attribute: water
  stars: 2
  hp: 5
  atk: 3
  rec: 2
  extend_hp: 1
  extend_atk: 1
  extend_rec: 1
  skill: {en: Turn the Tide, zh-Hant: 扭轉潮流}
  action: 0
  turn: 1
  effects: [{do: reroll, amount: 3}]
  leader: [{do: haste, target: all_allies, amount: 1}]
  art: dolphin-colour.svg
  brief: A dolphin leaping through a ring of water

- id: W7
  name: {en: Ink Kraken, zh-Hant: 墨汁海怪}
  attribute: water
  stars: 2
  hp: 5
  atk: 3
  rec: 1
  extend_hp: 2
  extend_atk: 1
  skill: {en: Eight Arms, zh-Hant: 八方纏繞}
  action: 2
  turn: 3
  effects: [{do: bind, target: all_enemies, amount: 1}]
  art: octopus-colour.svg
  brief: An octopus curled around a sunken bell

- id: W8
  name: {en: Abyss Whale, zh-Hant: 深淵鯨}
  attribute: water
  stars: 3
  hp: 8
  atk: 4
  rec: 1
  skill: {en: Undertow, zh-Hant: 暗流}
  action: 1
  turn: 3
  effects: [{do: mill, amount: 2}, {do: ward, amount: 2, against: wood}]
  art: whale-colour.svg
  brief: A whale with a whirlpool on its back

- id: G1
  name: {en: Clover Hare, zh-Hant: 幸運兔}
  attribute: wood
  stars: 1
  hp: 4
  atk: 3
  rec: 1
  extend_hp: 1
  extend_rec: 1
  skill: {en: Lucky Leaf, zh-Hant: 四葉草}
  action: 0
  turn: 2
  effects: [{do: convert, amount: 2, orb: wood}]
  art: rabbit-colour.svg
  brief: A hare asleep in four-leaf clover

- id: G2
  name: {en: Burr Hedgehog, zh-Hant: 栗子刺蝟}
  attribute: wood
  stars: 1
  hp: 4
  atk: 3
  rec: 1
  extend_hp: 2
  extend_atk: 1
  skill: {en: Bristle, zh-Hant: 豎刺}
  action: 0
  turn: 2
  effects: [{do: shield, target: all_allies, amount: 1}]
  art: hedgehog-colour.svg
  brief: A hedgehog with chestnut burrs for spines

- id: G3
  name: {en: Moss Snail, zh-Hant: 青苔蝸牛}
  attribute: wood
  stars: 1
  hp: 4
  atk: 2
  rec: 2
  extend_hp: 2
  extend_rec: 1
  skill: {en: Morning Dew, zh-Hant: 朝露}
  action: 0
  turn: 1
  effects: [{do: heal, target: ally, amount: 2}]
  art: snail-colour.svg
  brief: A snail carrying a tiny garden

- id: G4
  name: {en: Dart Frog, zh-Hant: 箭毒蛙}
  attribute: wood
  stars: 1
  hp: 3
  atk: 3
  rec: 1
  extend_hp: 1
  extend_atk: 1
  skill: {en: Toxic Touch, zh-Hant: 毒吻}
  action: 1
  turn: 2
  effects: [{do: poison, target: enemy_pet}]
  art: frog-colour.svg
  brief: A bright frog on a dripping leaf

- id: G5
  name: {en: Acorn Squirrel, zh-Hant: 橡果松鼠}
  attribute: wood
  stars: 2
  hp: 5
  atk: 3
  rec: 1
  extend_hp: 1
  extend_rec: 1
  skill: {en: Winter Store, zh-Hant: 冬藏}
  action: 0
  turn: 2
  effects: [{do: restore, amount: 1}]
  art: chipmunk-colour.svg
  brief: A squirrel on a hoard of golden acorns

- id: G6
  name: {en: Bamboo Panda, zh-Hant: 翠竹熊貓}
  attribute: wood
  stars: 2
  hp: 5
  atk: 4
  rec: 1
  extend_hp: 2
  extend_atk: 1
  skill: {en: Bamboo Wall, zh-Hant: 竹籬}
  action: 0
  turn: 2
  effects: [{do: ward, amount: 1}]
  leader: [{do: armour, target: kin, amount: 1}]
  art: panda-colour.svg
  brief: A panda weaving a fence of living bamboo

- id: G7
  name: {en: Vine Python, zh-Hant: 藤蔓蟒}
  attribute: wood
  stars: 2
  hp: 4
  atk: 3
  rec: 1
  extend_hp: 1
  extend_atk: 2
  skill: {en: Constrict, zh-Hant: 絞纏}
  action: 1
  turn: 2
  effects: [{do: bind, target: enemy_leader, amount: 2}]
  art: snake-colour.svg
  brief: A python hidden among flowering vines

- id: G8
  name: {en: Elder Stag, zh-Hant: 古木鹿}
  attribute: wood
  stars: 3
  hp: 7
  atk: 4
  rec: 2
  skill: {en: Green Spring, zh-Hant: 回春}
  action: 1
  turn: 3
  effects: [{do: heal, target: all_allies, amount: 3}, {do: restore, amount: 2}]
  leader: [{do: grace, target: all_allies, amount: 1}]
  art: deer-colour.svg
  brief: A stag whose antlers are trees in blossom

- id: L1
  name: {en: Lantern Bee, zh-Hant: 燈籠蜂}
  attribute: light
  stars: 1
  hp: 3
  atk: 2
  rec: 1
  extend_atk: 2
  skill: {en: Busy Buzz, zh-Hant: 嗡嗡趕工}
  action: 0
  turn: 1
  effects: [{do: charge, target: other_ally, amount: 1}]
  art: honeybee-colour.svg
  brief: A bee carrying a lantern of honey

- id: L2
  name: {en: Halo Lamb, zh-Hant: 光環羊}
  attribute: light
  stars: 1
  hp: 4
  atk: 3
  rec: 2
  extend_hp: 1
  extend_atk: 1
  extend_rec: 1
  skill: {en: Count Sheep, zh-Hant: 數綿羊}
  action: 0
  turn: 3
  effects: [{do: sleep, target: enemy_leader}]
  art: ewe-colour.svg
  brief: A lamb jumping through its own halo

- id: L3
  name: {en: Prism Butterfly, zh-Hant: 稜鏡蝶}
  attribute: light
  stars: 1
  hp: 4
  atk: 3
  rec: 1
  extend_hp: 1
  extend_atk: 1
  skill: {en: Refract, zh-Hant: 折射}
  action: 0
  turn: 2
  effects: [{do: convert, amount: 2, orb: light}]
  art: butterfly-colour.svg
  brief: A butterfly with stained-glass wings

- id: L4
  name: {en: Dawn Dove, zh-Hant: 晨光鴿}
  attribute: light
  stars: 1
  hp: 3
  atk: 2
  rec: 1
  extend_hp: 1
  extend_rec: 1
  skill: {en: Good News, zh-Hant: 報佳音}
  action: 0
  turn: 2
  effects: [{do: restore, amount: 1}, {do: heal, target: all_allies, amount: 1, if: leading}]
  art: dove-colour.svg
  brief: A dove bringing a sunbeam in its beak

- id: L5
  name: {en: Mirror Swan, zh-Hant: 明鏡天鵝}
  attribute: light
  stars: 2
  hp: 5
  atk: 3
  rec: 2
  extend_hp: 2
  extend_rec: 1
  skill: {en: Still Water, zh-Hant: 止水}
  action: 0
  turn: 2
  effects: [{do: shield, target: all_allies, amount: 2, against: dark}, {do: ward, amount: 1}]
  art: swan-colour.svg
  brief: A swan on a lake of polished silver

- id: L6
  name: {en: Storm Eagle, zh-Hant: 雷光鷹}
  attribute: light
  stars: 2
  hp: 4
  atk: 3
  rec: 2
  extend_atk: 2
  skill: {en: Thunderbolt, zh-Hant: 落雷}
  action: 1
  turn: 2
  effects: [{do: damage, target: enemy_pet, amount: 3}]
  art: eagle-colour.svg
  brief: An eagle diving with lightning in its talons

- id: L7
  name: {en: Sun Lion, zh-Hant: 烈日獅}
  attribute: light
  stars: 3
  hp: 8
  atk: 4
  rec: 2
  skill: {en: Noon Roar, zh-Hant: 正午咆哮}
  action: 1
  turn: 3
  effects: [{do: boost, target: all_allies, amount: 1}]
  leader: [{do: might, target: self, amount: 1}]
  art: lion-colour.svg
  brief: A lion whose mane is the sun's corona

- id: L8
  name: {en: Star Unicorn, zh-Hant: 星辰獨角獸}
  attribute: light
  stars: 3
  hp: 7
  atk: 4
  rec: 2
  skill: {en: Wish, zh-Hant: 星願}
  action: 1
  turn: 3
  effects: [{do: heal, target: all_allies, amount: 2}, {do: rouse, target: other_ally}]
  art: unicorn-colour.svg
  brief: A unicorn drawing constellations with its horn

- id: D1
  name: {en: Dusk Bat, zh-Hant: 暮色蝙蝠}
  attribute: dark
  stars: 1
  hp: 4
  atk: 3
  rec: 2
  extend_hp: 1
  extend_atk: 1
  extend_rec: 1
  skill: {en: Sip, zh-Hant: 輕啜}
  action: 0
  turn: 2
  effects: [{do: mill, amount: 1}, {do: restore, amount: 1}]
  art: bat-colour.svg
  brief: A bat sipping moonlight through a straw

- id: D2
  name: {en: Cellar Rat, zh-Hant: 地窖鼠}
  attribute: dark
  stars: 1
  hp: 4
  atk: 2
  rec: 2
  extend_hp: 1
  extend_atk: 1
  skill: {en: Gnaw, zh-Hant: 啃咬}
  action: 1
  turn: 2
  effects: [{do: mill, amount: 2}]
  art: rat-colour.svg
  brief: A rat nibbling the corner of a spell book

- id: D3
  name: {en: Hex Cat, zh-Hant: 咒紋貓}
  attribute: dark
  stars: 1
  hp: 4
  atk: 3
  rec: 1
  extend_atk: 2
  skill: {en: Bad Luck, zh-Hant: 厄運}
  action: 0
  turn: 2
  effects: [{do: convert, amount: 2, orb: dark}]
  art: black-cat-colour.svg
  brief: A black cat batting a die off the table

- id: D4
  name: {en: Widow Weaver, zh-Hant: 織夜蛛}
  attribute: dark
  stars: 1
  hp: 3
  atk: 3
  rec: 2
  extend_hp: 2
  extend_atk: 1
  skill: {en: Night Web, zh-Hant: 夜網}
  action: 0
  turn: 3
  effects: [{do: bind, target: enemy_pet, amount: 1}, {do: poison, target: enemy_leader}]
  art: spider-colour.svg
  brief: A spider spinning a web between stars

- id: D5
  name: {en: Dream Owl, zh-Hant: 夢境梟}
  attribute: dark
  stars: 2
  hp: 5
  atk: 3
  rec: 1
  extend_hp: 2
  extend_rec: 1
  skill: {en: Lullaby, zh-Hant: 搖籃曲}
  action: 1
  turn: 2
  effects: [{do: sleep, target: enemy_pet}, {do: mill, amount: 1}]
  art: owl-colour.svg
  brief: An owl with two moons for eyes

- id: D6
  name: {en: Masked Raccoon, zh-Hant: 蒙面浣熊}
  attribute: dark
  stars: 2
  hp: 6
  atk: 3
  rec: 1
  extend_hp: 1
  extend_atk: 2
  skill: {en: Sleight, zh-Hant: 偷天換日}
  action: 0
  turn: 2
  effects: [{do: reroll, amount: 2}, {do: mill, amount: 2, if: leading}]
  art: raccoon-colour.svg
  brief: A raccoon palming a glowing orb

- id: D7
  name: {en: Moon Wolf, zh-Hant: 月影狼}
  attribute: dark
  stars: 3
  hp: 7
  atk: 4
  rec: 2
  skill: {en: Howl, zh-Hant: 狼嚎}
  action: 1
  turn: 3
  effects: [{do: damage, target: enemy_pet, amount: 3}, {do: strike, amount: 1}]
  leader: [{do: might, target: kin, amount: 1}]
  art: wolf-colour.svg
  brief: A wolf howling at an eclipse

- id: D8
  name: {en: Bog Crocodile, zh-Hant: 幽沼鱷}
  attribute: dark
  stars: 3
  hp: 7
  atk: 4
  rec: 1
  skill: {en: Miasma, zh-Hant: 瘴氣}
  action: 1
  turn: 3
  effects: [{do: damage, target: all_enemies, amount: 1}, {do: poison, target: all_enemies}]
  art: crocodile-colour.svg
  brief: A crocodile breathing violet fog
