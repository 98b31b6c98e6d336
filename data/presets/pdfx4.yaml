format: 1
title: PDF/X-4
source: The requirements of ISO 15930-7, as summarised by others
first_hand: false
output: pdfx4
