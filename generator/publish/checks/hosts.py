"""Warnings for a site that is about to outgrow a host."""

CLOUDFLARE_FILES = 20_000
GITHUB_BYTES = 10**9
WARN_AT = 0.9  # for Cloudflare, that leaves almost two years


def host_warnings(files: int, size: int) -> list[str]:
    warnings = []
    if files >= CLOUDFLARE_FILES * WARN_AT:
        warnings.append(
            f"The site has {files:,} files and gains three a day. "
            f"The free plan of Cloudflare Pages takes {CLOUDFLARE_FILES:,}."
        )
    if size >= GITHUB_BYTES * WARN_AT:
        warnings.append(f"The site weighs {size // 10**6:,} MB. GitHub Pages takes 1,000 MB.")
    if warnings:
        warnings.append(
            "To shrink it, build into a new folder with a later --from. "
            "Earlier days stay playable through ?date=."
        )
    return warnings
