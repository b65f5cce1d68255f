"""The Python API, on which the command is built. `ledger_app` exports its public names."""
