"""A browser that cannot run our scripts says so, in its own language."""

import pytest
from playwright.sync_api import expect

from tests.support.screens import PHONE, SMALL_TV

BOTH_PAGES = pytest.mark.parametrize(("path", "size"), [("tv", SMALL_TV), ("join", PHONE)])


@BOTH_PAGES
def test_one_without_modules_says_what_to_do(screens, path, size):
    def as_it_reads_the_page(route):
        page = route.fetch(headers={"Accept-Language": "es"})
        seen = page.text().replace('type="module"', 'type="unknown"')
        route.fulfill(response=page, body=seen)

    page = screens.page(size)
    page.add_init_script("delete HTMLScriptElement.prototype.noModule")
    page.route(f"**/{path}", as_it_reads_the_page)
    page.goto(f"{screens.server.url}/{path}")
    expect(page.get_by_role("alert")).to_contain_text("demasiado antiguo")
    expect(page.locator("form")).to_have_count(0)


@BOTH_PAGES
def test_one_that_cannot_parse_our_modules_says_what_to_do(screens, path, size):
    page = screens.page(size)
    newer = {"content_type": "text/javascript", "body": "syntax of the future"}
    page.route("**/shell/app.js", lambda route: route.fulfill(**newer))
    with page.context.expect_event("weberror"):
        page.goto(f"{screens.server.url}/{path}")
    expect(page.get_by_role("alert")).to_contain_text("too old")
    expect(page.locator("form")).to_have_count(0)
    screens.problems.pop()


def test_a_later_syntax_error_leaves_a_working_page_alone(screens):
    page = screens.page(PHONE)
    page.goto(f"{screens.server.url}/join")
    expect(page.get_by_role("button", name="Language")).to_be_visible()
    page.evaluate("dispatchEvent(new ErrorEvent('error', {error: new SyntaxError()}))")
    expect(page.get_by_label("Your name")).to_be_visible()
