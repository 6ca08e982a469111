from axe_playwright_python.sync_playwright import Axe


def assert_accessible(page):
    violations = Axe().run(page).response["violations"]
    found = [(rule["id"], node["html"][:120]) for rule in violations for node in rule["nodes"]]
    assert not found, f"{page.url}: {found}"
