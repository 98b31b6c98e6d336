sets:
  cards:
    cards: cards.csv
rules: rules.py:Game
format: 1
