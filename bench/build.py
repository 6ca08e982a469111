"""How long builds take, beside the floor: the time merely to write the same files."""

import os
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

FIRST = "2026-01-01"
YEAR_RUNS = 3
NIGHTS = ["2036-01-01", "2036-01-02", "2036-01-03"]  # the first also begins a month and a year


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float  # of the largest process


def clearshot(*arguments: str | Path) -> Cost:
    started = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-m", "generator", *arguments], stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("the command failed")
    unit = 1 if sys.platform == "darwin" else 1024
    return Cost(time.perf_counter() - started, usage.ru_maxrss * unit / 1e6)


def build(out: Path, last: str) -> Cost:
    where = ["--base-url", "https://example.org/", "--jobs", "2"]
    return clearshot("build", "--from", FIRST, "--to", last, "--today", last, "--out", out, *where)


def files(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.is_file() and path.name != "lock"]


def floor(paths: list[Path], site: Path) -> float:
    """Holds one file at a time: on Linux, a child's peak memory starts from its parent's."""
    copy, seconds = site.with_name("floor"), 0.0
    for path in paths:
        data, target = path.read_bytes(), copy / path.relative_to(site)
        started = time.perf_counter()
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(data)
        seconds += time.perf_counter() - started
    shutil.rmtree(copy)
    return seconds


def report(name: str, costs: list[Cost], written: list[Path], site: Path) -> None:
    print(
        f"{name:<22}{median(cost.seconds for cost in costs):7.2f} s"
        f"{floor(written, site):8.3f} s floor{len(written):7,} files"
        f"{max(cost.megabytes for cost in costs):5.0f} MB"
    )


def main() -> None:
    with TemporaryDirectory() as folder:
        years = [Path(folder, f"year-{run}") for run in range(YEAR_RUNS)]
        costs = [build(site, "2026-12-31") for site in years]
        report("a year from nothing", costs, files(years[0]), years[0])

        site = Path(folder, "decade")
        report("ten years", [build(site, "2035-12-31")], files(site), site)

        costs, most = [], list[Path]()
        for night in NIGHTS:
            started = time.time_ns()
            costs.append(build(site, night))
            written = [path for path in files(site) if path.stat().st_mtime_ns >= started]
            most = max(most, written, key=len)
        report("a night on ten years", costs, most, site)

        print(f"verifying ten years   {clearshot('verify', site).seconds:7.2f} s")
        sizes = [path.stat().st_size / 1000 for path in files(site / "previews")]
        print(f"previews: median {median(sizes):.1f} KB, largest {max(sizes):.1f} KB")
        print(f"the ten-year site: {sum(path.stat().st_size for path in files(site)) / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
