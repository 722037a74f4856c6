"""Corpora and tables, in and out. Each format's module is imported only when a file needs it."""

from evidex.formats.corpus import read_corpus, read_documents, stream_corpus, stream_documents, write_corpus

__all__ = ["read_corpus", "read_documents", "stream_corpus", "stream_documents", "write_corpus"]
