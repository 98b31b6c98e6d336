"""What tests share. PDFs are read with pdfium, which shares no code with the writer."""
