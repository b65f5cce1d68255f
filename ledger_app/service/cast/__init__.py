"""A whole cast, brought in from one table.

`columns` says what each heading means, `cells` reads what is written under it, `plan` turns the
rows into commands and tries them, and `operations` writes them.
"""
