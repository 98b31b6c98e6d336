"""Pieces → pages: grids, backs, marks, dice nets and booklets."""
