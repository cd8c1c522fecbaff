"""The result table: its columns, its folder, and the steps that keep it at one row for each page."""
