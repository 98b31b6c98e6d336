format: 1
title: Going Up!
palette:
  night: "#17161f"
  brass: "#e6c36f"
  ivory: "#fff8e6"
  # The column `colour` names one of these.
  ruby: "#c8283f"
  amber: "#dd8a0b"
  jade: "#12866a"
  azure: "#2569c4"
  wild: "#4a3b63"
words:
  tagline: A rush for the hotel lift, for 2 to 5
rulebook: {text: rulebook.md, color: wild, heading_font: oswald, contents: false}

sets:
  guests:
    title: Guest cards
    cards: guests.csv
    layout: guest.yaml
    back: back.yaml
    fields:
      floor: int
      does: effects
    # Stated apart from the table, so that `cardgen check` notices a card that goes missing.
    expect: {total: 52}
  arrows:
    title: Arrow cards
    cards: arrows.csv
    layout: arrow.yaml
    back: back.yaml
    expect: {total: 2}

# What the words in the column `does` mean. Each has the sentence that is printed, and the steps that are played.
effects:
  common: [skip, next draws]  # These come with cardgen.
  verbs:
    # A tag names the icon that the card shows for this effect.
    skip: {tags: [skip]}
    next draws: {tags: [draw]}
    turn round:
      tags: [reverse]
      text: Reverse the lift and the order of play.
      steps:
        - {move: 1, from: arrow, to: arrow, put: bottom}
        - {turn_order: reverse}
    call a colour:
      text: Play this on any card, and call a colour.
      steps:
        - choose: value
          from: [Ruby, Amber, Jade, Azure]  # The colours of your cards.
          ask: Which colour must come next?
          prefer: count(hand.colour, value)
        - {set: colour, to: value}

play:
  players: [2, 3, 4, 5]
  zones:
    pile: {visible: none, refill_from: discards}
    lift: {shape: row}  # The cards that were played last.
    arrow: {shape: pile}  # The arrow on top shows which way the lift goes.
    discards: {shape: pile}
    hand: {per_player: true, visible: owner}
  counters:
    colour: {}  # The colour to match: that of the last card, or the one that was called.
    complaints: {per_player: true}

  # Names for expressions, which keep the steps short.
  define:
    matches: card.colour in [colour, 'Wild'] or card.floor == top(lift).floor
    next floor: top(lift).floor + top(arrow).step
    starts a run: card.floor + top(arrow).step in hand.floor

  setup:
    - {move: 2, from: arrows, to: arrow}
    - {move: all, from: guests, to: pile}
    - {shuffle: pile}
    - {move: 1, from: pile, to: lift, where: not card.does}  # A plain guest, so that there is nothing to carry out.
    - {move: 8, from: pile, to: hand}

  # A round is one deal. It lasts until somebody has no cards.
  round:
    start:
      - if: round > 1
        then:
          - {move: [lift, discards, everyone.hand], to: pile}
          - {shuffle: pile}
          - {move: 1, from: pile, to: lift, where: not card.does}
          - {move: 8, from: pile, to: hand}
      - {set: colour, to: top(lift).colour}
      - {next_turn: round}
    until: not hand
    finish:
      - {add: count(hand), to: complaints}

  turn:
    # `where` says which cards may be played. `prefer` tells the bots which of them is best.
    - choose: card
      from: hand
      where: matches
      ask: "Play a card that is {colour}, or has the same floor"
      prefer: 3 * starts_a_run + count(hand.colour, card.colour) - 9 * (card.colour == 'Wild')
      then:
        - {move: lift, to: discards}
        - {set: colour, to: card.colour}
        - {play: card, to: lift}
        # The run: `again` repeats the choice until the player passes, or has no such card.
        - choose: card
          from: hand
          where: top(lift).floor and card.floor == next_floor
          again: true
          ask: "Ride on to floor {next_floor}?"
          prefer: count(hand.colour, card.colour)
          then:
            - {set: colour, to: card.colour}
            - {play: card, to: lift}
      # A player who has no card that matches draws one.
      else:
        - {move: 1, from: pile, to: hand}

  end: {when: round == (4 if players == 2 else 3), least: complaints}
