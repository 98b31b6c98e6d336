"""What the greedy bot takes things to be worth, in cards of deck. The figures were tuned by self-play."""

from typing import NamedTuple


class Weights(NamedTuple):
    # Drawing: the cards wanted in hand are a sum of these.
    hand: float = 5.83
    hand_for_deck: float = 0.14
    hand_for_room: float = 0.43
    hand_for_rank: float = 1.29
    hand_for_unplayable: float = 0.61
    last_draws: float = 0.97

    # Cards in hand.
    pet_card: float = 1.02
    pet_stars: float = 0.5
    pet_cost: float = 1.32
    pet_orb: float = 0.39
    egg_card: float = 4.0
    late_egg: float = 1.3
    awakening_card: float = 4.09

    # Combat.
    pet: float = 1.89
    pet_level: float = 1.74
    pet_attack: float = 0.41
    wound: float = 0.87
    low_deck: float = 6.92
    low_deck_hit: float = 1.95
    own_deck_hit: float = 0.84
    first_block: float = 0.11
    second_block: float = 1.77
    hunting: float = 1.44

    # Orbs.
    full_line: float = 5.98
    kept_for_attack: float = 1.53
    recovering: float = 0.42

    # Skills and awakenings.
    action: float = 0.61
    action_after_attack: float = 0.63
    ailment: float = 2.11
    bind: float = 1.4
    shield: float = 0.85
    heal: float = 0.6
    orb: float = 0.86
    awakening: float = 0.56
    passive: float = 3.29

    # Growing.
    eggs_at_deploy: float = 0.62
    rank_up: float = 3.45
    last_rank_up: float = 4.93
    level_up: float = 2.06


WEIGHTS = Weights()
