import pytest

pytest.register_assert_rewrite("tests.support.sites", "tests.support.player")
