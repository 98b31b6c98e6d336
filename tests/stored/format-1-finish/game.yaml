format: 1
title: {en: Caravan, ar: القافلة}
languages: [en, ar]
palette: {sand: "#fbf1dc", rust: "#8a3b12"}
styles:
  keyword: {bold: true, color: rust}
keywords:
  keyword: {en: [water], ar: [الماء]}
sets:
  goods: {title: {en: Goods, ar: البضائع}, cards: goods.csv, layout: good.yaml}
rulebook:
  text: {en: rules.en.md, ar: rules.ar.md}
  color: rust
  text_color: "#33261a"
  heading_font: sans
  columns: 2
  background: sand
  direction: auto
