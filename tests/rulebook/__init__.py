"""Rulebooks and booklets, measured on the PDF."""
