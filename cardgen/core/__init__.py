"""What every package uses: diagnostics, limits, units, geometry, colours, names and bundled resources."""
