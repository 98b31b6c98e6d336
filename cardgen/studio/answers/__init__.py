"""What the server tells the page, with a module for each subject.

`python -m tests.studio.page_types` makes `page/answers/` from these. Lengths are in millimetres, except those of
a page, which are in points.
"""
