"""Pages → PDF, PDF/X, images and Tabletop Simulator files. Only this package writes PDF."""
