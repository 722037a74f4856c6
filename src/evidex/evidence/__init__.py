"""Sources of evidence, and their combination into log-odds.

`Plan` compiles an ontology for one language. `Survey` runs a plan on one document.
"""
