format: 1
extends: pdfx4
pictures: jpeg
