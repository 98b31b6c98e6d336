"""Pages → PDF: objects, drawing operators, fonts and images."""
