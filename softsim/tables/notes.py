"""What a command tells of a file that it read."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Notes:
    """`facts` say how the file was read, and `counts` what was passed over."""

    facts: list[str] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    warnings: list[str] = field(default_factory=list)

    def lines(self, name: str) -> list[str]:
        said = [*self.facts, *(f"{what}: {n:,}" for what, n in self.counts.items() if n)]
        told = [f"{name}: {'; '.join(said)}"] if said else []
        return told + [f"warning: {name}: {warning}." for warning in self.warnings]
