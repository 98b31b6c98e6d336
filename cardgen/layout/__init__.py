"""Layout files → compiled layouts, once; then card + layout → `Face`."""
