"""The machine's own Chromium, driven by Playwright."""

import asyncio
import shutil
from contextlib import contextmanager

import greenlet
from playwright.sync_api import sync_playwright

from tests.support.requirements import skip_or_fail

PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "chrome")
# Chromium heeds only the last such list, so this one repeats what matters of Playwright's.
_PLAYWRIGHTS = (
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch"
)
# Each new context would draw an address bar's popups and start a spare process, unseen.
_COSTLY = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "SpareRendererForSitePerProcess,RenderDocument"
)
FLAGS = (
    f"--disable-features={_PLAYWRIGHTS},{_COSTLY}",
    # Without these, Chromium calls its maker's hosts at every start.
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1200, "height": 900}


@contextmanager
def chromium():
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if program is None:
        skip_or_fail("Chromium is not installed")
    with sync_playwright() as playwright:
        loop = asyncio.get_running_loop()
        # A fixture that outlives its tests may call Playwright while the loop is set aside.
        before = greenlet.settrace(lambda *_: asyncio._set_running_loop(loop))
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()
            greenlet.settrace(before)
