from axe_playwright_python.sync_playwright import Axe

# A colour caught half-way through a fade has no contrast to speak of.
SETTLE = """() => Promise.allSettled(document.getAnimations()
  .filter(({ effect }) => effect.getComputedTiming().endTime < Infinity)
  .map(({ finished }) => finished))"""


def assert_accessible(page):
    page.evaluate(SETTLE)
    violations = Axe().run(page).response["violations"]
    found = [(rule["id"], node["html"][:120]) for rule in violations for node in rule["nodes"]]
    assert not found, f"{page.url}: {found}"
