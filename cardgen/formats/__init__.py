"""YAML, JSON, CSV and workbooks → values that know where they were typed, and edits back."""
