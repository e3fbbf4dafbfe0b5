"""Gold scores beside a system's predictions."""
