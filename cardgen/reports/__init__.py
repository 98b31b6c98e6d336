"""Findings → pages and text for people: the art proof, the playtest report and the calibration page."""
