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
        counted = [f"{what}: {count:,}" for what, count in self.counts.items() if count]
        lines = []
        if self.facts or counted:
            lines.append(f"{name}: {'; '.join(self.facts + counted)}")
        for warning in self.warnings:
            lines.append(f"warning: {name}: {warning}.")
        return lines
