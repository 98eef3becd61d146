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
    driver: Any = webdriver.WebKitGTK  # Selenium has no types for it
    return driver(executable_path=program("WebKitWebDriver"), options=WebKitOptions())
