"""Firefox and WebKit, each driven by Selenium."""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver

from tests.support.tools import needs


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = needs("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # it has no business beyond loopback
    with webdriver.Firefox(options, webdriver.FirefoxService(needs("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    program = needs("WebKitWebDriver")
    command = [needs("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program, env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()
