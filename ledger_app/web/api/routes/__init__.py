"""The API's addresses, by subject. Docstrings here are the text of the OpenAPI document."""
