"""Moving a tagger to a new domain from raw text, and distilling a slow one into a fast one."""

from evidex.learn.adapt.adapting import Adaptation, adapt
from evidex.learn.adapt.choosing import worth_labelling
from evidex.learn.adapt.names import Name

__all__ = ["Adaptation", "Name", "adapt", "worth_labelling"]
