"""The `neural` extra: a frozen encoder under our CRF, and taggers from the model hub. PyTorch is imported on first use."""

from evidex.tagger.neural.encoder import Encoder

__all__ = ["Encoder"]
