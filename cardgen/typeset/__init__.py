"""Text, markup and fonts → positioned runs: fallback, shaping, line breaking and fitting."""
