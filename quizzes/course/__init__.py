"""The lessons, the glossary and the sheet of formulas."""
