"""The words that people see: phrases, the language files, and an author's own texts."""
