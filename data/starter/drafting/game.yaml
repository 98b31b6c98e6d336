format: 1
title: Stamp Fair
palette:
  paper: "#fffaf0"
  ink: "#272b3a"
  post: "#c5352f"
words:
  tagline: Pick one and pass the rest, for 2 to 4 collectors
rulebook: {text: rulebook.md, color: post, font: bitter, heading_font: bitter, contents: false}

sets:
  stamps:
    title: Stamp cards
    cards: stamps.csv
    layout: stamp.yaml
    back: back.yaml
    fields:
      number: {type: int, required: true}
      points: int
      does: effects
    # Stated apart from the table, so that `cardgen check` notices a card that goes missing.
    expect: {total: 72}

# What the words in the column `does` mean. Each has the sentence that is printed, and the steps that are played.
effects:
  terms:
    topic: {Birds: Bird, Flowers: Flower, Sea: Sea, Travel: Travel}
  verbs:
    bonus:
      tags: [bonus]  # A tag names the icon that the stamp shows for this effect.
      text: "Score {{ amount }} for each {{ topic }} stamp in your album."
      takes: [amount, topic]
      when: scoring  # It acts at the end of the game, and not when it is played.
      steps:
        - {add: "amount * count(album.topic, topic)", to: score}
    alone:
      tags: [alone]
      text: "Score {{ amount }} if no other stamp of yours has this number."
      takes: [amount]
      when: scoring
      steps:
        - {if: "count(album.number, this.number) == 1", add: amount, to: score}
    exhibit:
      tags: [exhibit]
      text: You may move a stamp from your album to the showcase.
      steps:
        - choose: card
          from: album
          optional: true
          ask: Move a stamp to the showcase?
          prefer: lead - 1.5 - card.points - (2 if alike == 0 else 0)
          then: [{move: card, to: showcase}]

play:
  players: [2, 3, 4]
  zones:
    pile: {visible: none}
    showcase: {shape: row}
    hand: {per_player: true, visible: owner}
    album: {per_player: true, in_play: true, shape: row}  # `in_play` lets its cards act at scoring.
  counters:
    score: {per_player: true}

  # Only the bots use these: the prizes for a card's topic, their lead in it, and how near they are to a set.
  define:
    prizes: "count(showcase.topic, card.topic)"
    lead: "count(album.topic, card.topic) - count(others.album.topic, card.topic) / (players - 1)"
    alike: "count(album.number, card.number) % 3"

  setup:
    - {move: all, from: stamps, to: pile}
    - {shuffle: pile}
    - {move: 6, from: pile, to: hand}

  round:
    start:
      - {if: round > 1, move: 6, from: pile, to: hand}
    until: count(hand) == 1
    # The stamp that nobody took from each hand becomes a prize.
    finish:
      - {move: hand, to: showcase}

  turn:
    # With `who: everyone`, all choose at once, and nobody sees another's choice before all are in.
    - choose: card
      from: hand
      who: everyone
      ask: Keep a stamp, and pass the rest
      prefer: card.points + 1.5 * alike + 3 * card.does.bonus + card.does.alone / 3 + prizes / (2 + abs(lead))
      then: [{play: card, to: album}]
    - {pass: hand, by: -1 if round == 2 else 1}

  end:
    when: round == 3
    scoring:
      - {add: sum(album.points), to: score}
      - {add: "5 * sets(album.number, 3)", to: score}
      # Each stamp in the showcase rewards those who have the most of its topic.
      - each: showcase
        steps:
          - {majority: "count(album.topic, card.topic)", gives: [3, 1], to: score}
    most: score
    ties: [{most: sum(album.points)}]
