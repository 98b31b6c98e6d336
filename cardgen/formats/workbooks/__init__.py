"""XLSX, XLS and ODS workbooks → rows of text, as the spreadsheet shows them. Each format has one reader."""
