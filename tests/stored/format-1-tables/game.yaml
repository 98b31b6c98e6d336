format: 1
sets:
  dares: {cards: dares.tsv, header_row: 0, id: false}
  sums: {cards: sums.csv, id: code, totals_row: false, rich_text: true}
