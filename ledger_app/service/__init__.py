"""The service layer, which the API, the pages, the command, the client and the bridges all call.

Writes go through `Host.execute`, and reads are declared in `queries`. Nothing here imports a web
framework, so the command starts quickly.
"""
