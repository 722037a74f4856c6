"""Scoring any system against gold, and showing what is wrong with either."""

from evidex.evaluate.comparison import Comparison, compare, evaluate
from evidex.evaluate.evaluation import Evaluation
from evidex.evaluate.measure import Measure, Score
from evidex.evaluate.options import Options

__all__ = ["Comparison", "Evaluation", "Measure", "Options", "Score", "compare", "evaluate"]
