"""The service layer, which the API, the pages, the command, the client and the bridges all call."""
