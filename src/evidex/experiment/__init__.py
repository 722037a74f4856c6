"""Running systems on corpora and scoring them, and checking an ontology against its examples."""
