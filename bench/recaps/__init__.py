"""How much of a session's story its recap tells: `python -m bench.recaps --help`.

The sessions in `sessions/` were written by a model, and their key facts are model-labelled.
"""
