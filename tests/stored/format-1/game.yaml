format: 1
title: Night Woods
languages: [en, ja]
icons: icons
words:
  cost: {en: Cost, ja: コスト}
palette: {moss: "#2f5d3a"}
styles:
  heading: {font: condensed, font_size: 16, color: white}
print: {gap: 0, bleed: 2}
rulebook: {text: {en: rules.md, ja: rules.ja.md}, color: "#2f5d3a"}
effects:
  verbs:
    damage: {text: {en: "Deal {{ amount }} to {{ target }}.", ja: "{{ target }}に{{ amount }}ダメージ。"}, takes: [target, amount]}
  terms:
    target: {foe: {en: an enemy, ja: 敵}}
sets:
  units:
    cards: units.csv
    layout: unit.yaml
    back: back.yaml
    fields:
      cost: {type: int, min: 0, max: 9, required: true}
      kind: {type: enum, values: [air, land]}
      art: image
      does: effects
    expect: {total: 6, by: {kind: {air: 2, land: 4}}}
  weather:
    cards: [{id: sun, sign: ☀, copies: 4}, {id: rain, sign: ☂, copies: 2}]
    layout: face.yaml
    dice: {count: 1, edge: 18}
decks:
  from: [units]
  max_copies: 5 - card.cost
  lists:
    sky: {cards: {owl: 2, fox: 4}, fields: {mark: S}}
variants:
  dear:
    sets:
      units: {change: {owl: {cost: 2}}}
