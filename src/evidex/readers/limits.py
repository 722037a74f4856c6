"""How much an input may hold. docs/inputs.md states each of these."""

MAX_DOCUMENT_BYTES = 32 << 20
"""A page, a text, a feed, a JSON line or a table's row; and the text that comes out of any other document."""
MAX_PACKAGE_BYTES = 256 << 20
"""A PDF, a Word file or a message, which hold pictures too; and a zip, workbook or Parquet file out of a stream."""
MAX_NESTING = 4
"""Archives and attached messages, one within another."""
FREE_EXPANSION_BYTES = 256 << 20
MAX_EXPANSION = 250
"""Beyond the free bytes, what one byte of an archive may unpack to. Real ones stay under 30."""
MAX_PDF_PAGES = 10_000
MAX_WORD_MARKUP_BYTES = 128 << 20
MAX_TAGS = 2_000_000
"""Start and end tags in one page; and its elements, which a parser multiplies when it mends unclosed ones."""
MAX_COLUMNS = 1000
"""HTML's own limit on `colspan`."""
MAX_SPANNED_ROWS = 1_000_000
"""The rows that a page's cells reach down into, summed over the cells."""
