import os
import shutil

import pytest

from tests.book.conftest import new_book  # noqa: F401
from tests.browser.conftest import site  # noqa: F401


@pytest.fixture(scope="session")
def tex():
    if missing := [tool for tool in ("latexmk", "pdftotext") if not shutil.which(tool)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{missing[0]} is not installed")
