format: 1
title: PDF/X-1a
source: The requirements of ISO 15930-4, as summarised by others
first_hand: false
output: pdfx1a
