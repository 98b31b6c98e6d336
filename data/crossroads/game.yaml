format: 1
title: Crossroads
version: "1.0"
languages: [en, ja]
art: ../../art/crossroads
layouts: ../../layouts/crossroads
icons: icons
words: words.yaml
effects: skills.yaml
rules: cardgen.games.crossroads:Crossroads
rulebook:
  text: {en: rulebook.en.md, ja: rulebook.ja.md}
  color: "#8a1c2b"
  cover_cards: [n3, c4, n7]
palette:
  night: "#191c33"
  cream: "#fbf3df"
  gold: "#e2b654"
  blood: "#9c1c28"

sets:
  numbers:
    title: {en: Number cards, ja: ナンバーカード}
    cards: numbers.csv
    layout: number.yaml
    back: number-back.yaml
    fields:
      number: {type: int, min: 1, max: 26, required: true}
    expect:
      total: 36
      by:
        number: {3: 7, 4: 7, 5: 6, 6: 6, 7: 5, 8: 5}
  contracts:
    title: {en: Contract cards, ja: 契約カード}
    cards: contracts.csv
    layout: contract.yaml
    back: contract-back.yaml
    fields:
      number: {type: int, min: 1, max: 26, required: true}
      family: {type: enum, values: [hand, scoring, action], required: true}
      skill: {type: effects, required: true}
      art: image
      ours: bool
    expect:
      total: 9
      by:
        number: {1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 7: 1, 8: 1, 9: 1}
  aids:
    title: {en: Player aids, ja: サマリーカード}
    cards: aids.csv
    layout: aid.yaml
    back: aid-back.yaml
    expect: {total: 5}

boxes:
  main: {holds: [numbers, contracts, aids], color: night, front: box.yaml, back: box-details.yaml}

variants:
  once-each:
    description: A song may be a single card, but a player releases each number only once.
  no-trash:
    description: A receiver cannot trash.
  outbid:
    description: A song may be a single card, but must be larger than the last song of its number.
  flat-score:
    description: Each card scores 1 in the works and costs 1 in hand.
    sets:
      contracts:
        change:
          c9: {skill: {do: song-bonus, amount: 1}}
  seven-suits:
    description: The numbers 3 to 9, six of each.
    sets:
      numbers:
        add:
          - {id: n9, number: 9, name: Metal, name_ja: メタル, colour: "#5b6270", icon: flame, copies: 6}
        change:
          n3: {copies: 6}
          n4: {copies: 6}
          n7: {copies: 6}
          n8: {copies: 6}
        expect:
          total: 42
          by:
            number: {3: 6, 4: 6, 5: 6, 6: 6, 7: 6, 8: 6, 9: 6}
  finish-at-27:
    description: Making 27 ends the game but kills nobody.
    words:
      at_27: {en: the game ends, ja: ゲーム終了}
      who_scores: {en: Everyone scores., ja: 全員が得点を数える。}
  one-per-family:
    description: A player holds at most one contract of each family.
  draft3:
    description: All seven variants together.
    includes: [once-each, no-trash, outbid, flat-score, seven-suits, finish-at-27, one-per-family]
