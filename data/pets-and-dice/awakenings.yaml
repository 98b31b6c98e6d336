# rank1 to rank3 are the [Rank N] tiers. A Passive awakening takes lasting verbs, an Active one the others.

- id: A1
  name: {en: Battle Cry, zh-Hant: 戰吼}
  stars: 1
  kind: active
  action: 0
  rank1: [{do: boost, target: self, amount: 3}]
  rank2: [{do: strike, amount: 2}]
  rank3: [{do: boost, target: all_allies, amount: 1}]
  art: megaphone-colour.svg
  brief: A horn sounding, rings of force spreading out

- id: A2
  name: {en: Keen Claws, zh-Hant: 利爪}
  stars: 1
  kind: passive
  action: 0
  rank1: [{do: might, target: self, amount: 1}]
  rank3: [{do: might, target: self, amount: 1}]
  art: paw-prints-colour.svg
  brief: Claw marks glowing on a standing stone

- id: A3
  name: {en: Meteor Shower, zh-Hant: 流星雨}
  stars: 3
  kind: active
  action: 2
  rank3: [{do: damage, target: all_enemies, amount: 3}, {do: strike, amount: 2}]
  art: comet-colour.svg
  brief: Falling stars over a battlefield

- id: A4
  name: {en: Whirlpool, zh-Hant: 漩渦}
  stars: 1
  kind: active
  action: 1
  rank1: [{do: bind, target: enemy_pet, amount: 1}]
  rank2: [{do: mill, amount: 1}]
  rank3: [{do: mill, amount: 2}]
  art: cyclone-colour.svg
  brief: A whirlpool swallowing playing cards

- id: A5
  name: {en: Pearl Shell, zh-Hant: 珍珠貝甲}
  stars: 1
  kind: passive
  action: 0
  rank1: [{do: armour, target: self, amount: 1}]
  rank2: [{do: grace, target: self, amount: 1}]
  art: spiral-shell-colour.svg
  brief: A shell closing over a shining pearl

- id: A6
  name: {en: Quickening, zh-Hant: 時之沙}
  stars: 2
  kind: passive
  action: 1
  rank2: [{do: haste, target: all_allies, amount: 1}]
  rank3: [{do: might, target: self, amount: 1}]
  art: hourglass-not-done-colour.svg
  brief: An hourglass whose sand runs upward

- id: A7
  name: {en: Herbal Brew, zh-Hant: 草藥湯}
  stars: 1
  kind: active
  action: 0
  rank1: [{do: heal, target: self, amount: 3}]
  rank2: [{do: restore, amount: 1}]
  rank3: [{do: restore, amount: 1}]
  art: teacup-without-handle-colour.svg
  brief: A steaming bowl of forest herbs

- id: A8
  name: {en: Deep Roots, zh-Hant: 深根}
  stars: 2
  kind: passive
  action: 1
  rank2: [{do: grace, target: all_allies, amount: 1}]
  rank3: [{do: armour, target: all_allies, amount: 1}]
  art: deciduous-tree-colour.svg
  brief: A great tree with roots of light

- id: A9
  name: {en: Second Wind, zh-Hant: 重振旗鼓}
  stars: 1
  kind: active
  action: 0
  rank1: [{do: reroll, amount: 4}]
  rank2: [{do: rouse, target: other_ally}]
  art: leaf-fluttering-in-wind-colour.svg
  brief: A gust lifting leaves and dice together

- id: A10
  name: {en: Witch's Apple, zh-Hant: 魔女的蘋果}
  stars: 1
  kind: active
  action: 0
  rank1: [{do: poison, target: enemy_pet}]
  rank2: [{do: sleep, target: enemy_leader}]
  art: red-apple-colour.svg
  brief: A perfect apple with a skull-shaped gleam

- id: A11
  name: {en: Scrying Glass, zh-Hant: 占卜水晶}
  stars: 2
  kind: active
  action: 1
  rank2: [{do: mill, amount: 3}]
  rank3: [{do: charge, target: all_allies, amount: 1}]
  art: crystal-ball-colour.svg
  brief: A crystal ball showing an empty deck box

- id: A12
  name: {en: Twilight Crown, zh-Hant: 暮光之冠}
  stars: 3
  kind: passive
  action: 1
  rank3: [{do: might, target: all_allies, amount: 1}]
  art: crown-colour.svg
  brief: A crown, half gold and half shadow
