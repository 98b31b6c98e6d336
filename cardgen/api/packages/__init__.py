"""The files of one export in one language: a module for each kind of target."""
