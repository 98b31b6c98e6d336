format: 1
extends: pdfx1a
title: The corner shop
bleed: 2
order: back-face
