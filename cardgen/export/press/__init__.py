"""Frames → what a press needs: CMYK under an ink limit, flattening, safe margins and PDF/X."""
