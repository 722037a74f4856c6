"""Tokens, sentences, folding and word lists, as arrays."""
