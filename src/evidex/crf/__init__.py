"""A linear-chain CRF over BIOES labels, as kernels on arrays. It knows nothing of words or documents."""
