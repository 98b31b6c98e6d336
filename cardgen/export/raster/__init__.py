"""Pages → pixels, by way of their PDF, and pixels → PNG."""
