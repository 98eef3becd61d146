"""Starts Firefox and WebKit under WebDriver, each with an empty profile."""
import os
import shutil
from typing import Any

from selenium import webdriver
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.webkitgtk.options import Options as WebKitOptions


def program(name: str) -> str:
    path = shutil.which(name)
    if not path:
        raise FileNotFoundError(f"{name} is not on the path")
    return path


def start_firefox() -> Any:
    options: Any = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    driver = program(os.environ.get("GECKODRIVER", "geckodriver"))
    return webdriver.Firefox(options=options, service=FirefoxService(driver, log_path=os.devnull))


def start_webkit() -> Any:
    """It needs a display. The driver knows where its own MiniBrowser is."""
    # Without a graphics card, emulating one for a progress bar would take most of the processor.
    os.environ.update(WEBKIT_DISABLE_COMPOSITING_MODE="1", WEBKIT_SKIA_ENABLE_CPU_RENDERING="1")
    driver: Any = webdriver.WebKitGTK  # Selenium has no types for it
    return driver(executable_path=program("WebKitWebDriver"), options=WebKitOptions())
