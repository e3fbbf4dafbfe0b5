"""Write the HTML report and its tables."""

from softsim.study.report.findings import Findings
from softsim.study.report.page import write_report
from stages._schema import checked_params
from stages._stage import DATA, Stage, run

# Where the work ran, where the sources came from and what was swept change no result.
UNREPORTED = {"compute", "mirrors", "sweep"}


def main(stage: Stage) -> None:
    keys = checked_params().model_dump(exclude=UNREPORTED)
    params = {key: stage.param(key, object) for key in keys}
    write_report(Findings(DATA, params), stage.output(DATA / "report"))


if __name__ == "__main__":
    run(main)
