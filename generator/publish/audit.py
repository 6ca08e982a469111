"""Checking a built site: every file, board, solution, preview, link and anchor."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from io import BytesIO
from pathlib import Path
from urllib.parse import quote, unquote, urldefrag, urljoin
from xml.etree.ElementTree import ParseError

from PIL import Image

from generator.days import parse_day
from generator.errors import ClearShotError, describe
from generator.files import files_in
from generator.publish.digests import digest
from generator.publish.links import Links, html_links, xml_links
from generator.publish.manifest import MANIFEST, Manifest, read_manifest
from generator.publish.workers import cores, workers
from generator.puzzle.board import fingerprint
from generator.puzzle.boardfile import load_board
from generator.render import poster, urls

WORTH_WORKERS = 300  # files


@dataclass
class Finding:
    """What one file turned out to hold."""

    digest: str = ""
    fault: str | None = None
    fingerprint: str | None = None
    links: Links = field(default_factory=Links)


@dataclass(frozen=True)
class Audit:
    days: set[date]
    files: int
    faults: list[str]


def audit_site(folder: Path) -> Audit:
    manifest = read_manifest(folder)
    if not manifest and not (folder / urls.BOARDS).is_dir():
        raise ClearShotError(f"{folder} is not a built site. Run clearshot build first.")
    names, examine = list(files_in(folder)), partial(_examine, folder)
    if len(names) < WORTH_WORKERS:
        findings = {name: examine(name) for name in names}
    else:
        with workers(cores()) as pool:
            findings = dict(zip(names, pool.map(examine, names, chunksize=64), strict=True))
    days = {parse_day(Path(name).stem) for name, found in findings.items() if found.fingerprint}
    faults = [f"{name}: {found.fault}" for name, found in findings.items() if found.fault]
    faults += _against_manifest(manifest, findings)
    faults += _broken_links(findings)
    return Audit(days, len(findings), faults)


def _examine(folder: Path, name: str) -> Finding:
    finding = Finding()
    try:
        data = (folder / name).read_bytes()
        finding.digest = digest(data)
        if name.startswith(urls.BOARDS) and name.endswith(".json"):
            file = load_board(data)
            if name != urls.board(parse_day(str(file.date))):
                raise ClearShotError(f"holds the board for {file.date}")
            finding.fingerprint = fingerprint(file.board)
        elif name.startswith(urls.PREVIEWS) and name.endswith(".png"):
            _check_preview(data)
        elif name.endswith(".html"):
            finding.links = html_links(data.decode())
        elif name in (urls.FEED, urls.SITEMAP):
            finding.links = xml_links(data)
    except (ClearShotError, OSError, ValueError, ParseError) as error:
        finding.fault = describe(error)
    return finding


def _check_preview(data: bytes) -> None:
    try:
        with Image.open(BytesIO(data), formats=["PNG"]) as image:
            size = image.size
            image.verify()
    except (OSError, SyntaxError, Image.DecompressionBombError):
        raise ClearShotError("is not a whole PNG image") from None
    if size != poster.SIZE:
        raise ClearShotError(f"is {size[0]}×{size[1]}, not {poster.WIDTH}×{poster.HEIGHT}")


def _against_manifest(manifest: Manifest | None, findings: dict[str, Finding]) -> Iterator[str]:
    if manifest is None or not manifest.files:
        yield f"{MANIFEST}: is missing, damaged or empty"
        return
    for name, entry in manifest.files.items():
        if name not in findings:
            yield f"{name}: is missing"
        elif findings[name].digest != entry.digest and not findings[name].fault:
            yield f"{name}: is not what the build wrote"
    for day, published in manifest.boards.items():
        if findings.get(urls.board(day), Finding()).fingerprint not in (None, published):
            yield f"{urls.board(day)}: is not the board that was published"


def _broken_links(findings: dict[str, Finding]) -> Iterator[str]:
    home = findings.get(urls.file_of(urls.HOME), Finding())
    base = home.links.canonical or "http://site.invalid/"
    for name, finding in findings.items():
        for link in sorted(finding.links.targets):
            try:
                target, anchor = urldefrag(urljoin(base + quote(name), link))
            except ValueError:
                yield f"{name}: the link {link} is not an address"
                continue
            if not target.startswith(base):
                continue
            path = target.removeprefix(base).partition("?")[0]
            found = findings.get(urls.file_of(path)) or findings.get(urls.file_of(f"{path}/"))
            if found is None:
                yield f"{name}: the link {link} leads nowhere"
            elif anchor and unquote(anchor) not in found.links.anchors:
                yield f"{name}: the link {link} names an anchor that does not exist"
