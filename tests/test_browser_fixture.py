"""The browser lives as long as the session, beside tests that run loops of their own."""

import asyncio

import pytest


@pytest.fixture(scope="module")
def tab(browser):
    with browser.new_page() as tab:
        yield tab


def test_browser_runs_scripts(tab):
    assert tab.evaluate("6 * 7") == 42


def test_asyncio_runs_after_a_browser_test():
    assert asyncio.run(asyncio.sleep(0, "woke")) == "woke"


def test_browser_still_runs_after_asyncio(tab):
    with tab.expect_navigation():
        tab.goto("about:blank")
    assert tab.evaluate("6 * 7") == 42


def test_asyncio_runs_in_the_test_that_closes_the_browser():
    assert asyncio.run(asyncio.sleep(0, "woke")) == "woke"
