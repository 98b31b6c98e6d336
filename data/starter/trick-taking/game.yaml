format: 1
title: Turn of the Year
palette:
  paper: "#fbf4e2"
  ink: "#33291f"
  gold: "#d9b35f"
  forest: "#1f4038"
words:
  tagline: A game of tricks and good timing for 2 to 4
rulebook: {text: rulebook.md, color: forest, font: crimson, heading_font: cinzel, contents: false}

sets:
  wildlife:
    title: Wildlife cards
    cards: cards.csv
    layout: card.yaml
    back: back.yaml
    fields:
      rank: {type: int, required: true}
      points: int
      does: effects
    # Stated apart from the table, so that `cardgen check` notices a card that goes missing.
    expect: {total: 36}
  year:
    title: Season cards
    cards: seasons.csv
    layout: season.yaml
    back: back.yaml
    expect: {total: 4}

# What the words in the column `does` mean. Each has the sentence that is printed, and the steps that are played.
effects:
  verbs:
    herald:
      text: This card’s season begins at once.
      steps:
        - repeat: [{do: hurry, if: trumps != this.suit}]
          times: count(season)
    hurry:
      text: The next season begins at once.
      steps:
        - {move: 1, from: season, to: season, put: bottom}
        - {tell: "It is now {trumps}"}

play:
  players: [2, 3, 4]
  zones:
    season: {shape: pile}  # The season on top is trumps.
    trick: {shape: row}
    pile: {visible: none}
    hand: {per_player: true, visible: owner}
    taken: {per_player: true, visible: none}
  counters:
    score: {per_player: true}

  # Names for what the rules say more than once.
  define:
    trumps: top(season).suit
    led: bottom(trick).suit
    # Only the bots use these three.
    strength: card.rank + (20 if card.suit == trumps else 10 if card.suit == led or not trick else 0)
    prize: 1 + sum(trick.points) + card.points
    should win: card.strength > max(trick.strength) and (card.strength > 17 or count(trick) == players - 1)

  setup:
    - {move: 4, from: year, to: season}
    - {move: all, from: wildlife, to: pile}
    - {shuffle: pile}
    - {move: 9 if players == 4 else 12, from: pile, to: hand}

  # A round is one deal. It lasts until all the hands are empty.
  round:
    start:
      - if: round > 1
        then:
          - {move: everyone.taken, to: pile}
          - {shuffle: pile}
          - {move: 9 if players == 4 else 12, from: pile, to: hand}
      - {next_turn: round}
    until: not everyone.hand

  turn:
    # `if_able` is the rule that you must follow suit. `prefer` tells the bots which card is best.
    - choose: card
      from: hand
      if_able: card.suit == led
      ask: "Play a card. {trumps} is trumps."
      prefer: (prize if should_win else -card.points / 2) - card.rank / 10
    - {play: card, to: trick}
    # The last card completes the trick. Its winner does the steps under `then`, and leads the next one.
    - if: count(trick) == players
      then:
        - {remember: 1 + sum(trick.points), as: harvest}
        - {trick: trick, trump: trumps, to: taken, then: [{add: harvest, to: score}]}
        - {do: hurry}

  # Everyone leads one deal, or two in a game for two.
  end: {when: round == (4 if players == 2 else players), most: score}
