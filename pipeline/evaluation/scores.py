"""Credits and counts, pooled over images."""

from dataclasses import astuple, dataclass


@dataclass(frozen=True)
class Score:
    recall_credit: float = 0.0
    precision_credit: float = 0.0
    truths: int = 0
    detections: int = 0
    """Both counts leave out don't-care regions and the detections on them."""

    def __add__(self, other: Score) -> Score:
        return Score(*(own + added for own, added in zip(astuple(self), astuple(other), strict=True)))

    @property
    def precision(self) -> float:
        return self.precision_credit / self.detections if self.detections else 0.0

    @property
    def recall(self) -> float:
        return self.recall_credit / self.truths if self.truths else 0.0

    @property
    def f_score(self) -> float:
        total = self.precision + self.recall
        return 2 * self.precision * self.recall / total if total else 0.0

    def as_dict(self) -> dict[str, float]:
        return {"precision": self.precision, "recall": self.recall, "f_score": self.f_score}
