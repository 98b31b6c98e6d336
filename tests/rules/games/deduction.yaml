format: 1
title: The Masked Ball
sets:
  guests:
    fields: {does: effects}
    cards:
      - {name: Porter, rank: 1, does: unmask, copies: 5}
      - {name: Gossip, rank: 2, does: peek, copies: 2}
      - {name: Fencer, rank: 3, does: duel, copies: 2}
      - {name: Chaperone, rank: 4, does: hide, copies: 2}
      - {name: Conjurer, rank: 6, does: swap}
      - {name: Widow, rank: 7}
      - {name: Host, rank: 8, does: leave}
effects:
  verbs:
    aim:
      text: Choose a rival who is not hiding.
      steps: [{choose: player, where: not player.hiding, then: [{set: target, to: player}], else: [{set: target, to: 0}]}]
    unmask:
      text: Name a guest. A rival who holds it is out.
      steps:
        - {do: aim}
        - {choose: value, from: printed(guests).name, where: value != this.name, if: target}
        - {drop_out: me, of: round, who: target, if: value in hand.name}
    peek: {text: Look at a rival's card., steps: [{do: aim}, {show: target.hand, to: me, if: target}]}
    duel:
      text: Compare cards with a rival. The lower is out.
      steps:
        - {do: aim}
        - {stop: effect, if: not target}
        - {show: "[hand, target.hand]", to: "[me, target]"}
        - {drop_out: me, of: round, who: "[me, target]", if: "strength < max(active.strength, target.strength)"}
    hide: {text: Nobody may choose you until your next turn., steps: [{set: hiding, to: 1}]}
    swap:
      text: Swap cards with a rival.
      steps:
        - {do: aim}
        - if: target
          then: [{remember: hand, as: mine}, {move: target.hand, to: hand}, {move: mine, to: target.hand}]
    leave: {text: You are out., steps: [{drop_out: me, of: round}]}
play:
  players: [2, 3, 4]
  zones:
    pile: {visible: none}
    aside: {visible: none}
    hand: {per_player: true, visible: owner}
    played: {per_player: true}
  counters: {target: {}, hiding: {per_player: true}, favours: {per_player: true}}
  define: {strength: max(hand.rank)}
  setup:
    - {move: all, from: guests, to: pile}
  round:
    start:
      - {move: [aside, everyone.hand, everyone.played], to: pile}
      - {shuffle: pile}
      - {move: 1, from: pile, to: aside}
      - {move: 1, from: pile, to: hand}
      - {set: hiding, to: 0}
    until: not pile or count(everyone) == 1
    finish:
      - {each: everyone, where: strength == max(everyone.strength), steps: [{add: 1, to: favours}, {next_turn: me}]}
  turn:
    - {set: hiding, to: 0}
    - {move: 1, from: pile, to: hand}
    - {choose: card, from: hand, if_able: card.name == 'Widow' and 'Conjurer' in hand.name, prefer: -card.rank}
    - {play: card, to: played}
  end: {when: favours == 3, most: favours}
