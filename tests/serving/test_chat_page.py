"""The page in a real browser."""

import shutil

import pytest

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
TOKEN, BOOK = "a-token-for-the-tests", "book kaede on friday at 7pm for 2"
MARKUP = "<img src=x onerror=\"document.title='run'\"><b>hello</b>"
EXPIRED = {"error": "It is gone.", "code": "no_conversation"}

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")


def test_a_user_books_on_the_page(live, agent, store):
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    agent.script[MARKUP] = "restaurant food japanese", "offer"

    def use(page, url):
        def send(text):
            page.fill("#text", text)
            page.press("#text", "Enter")
            expect(page.locator("#send")).to_be_enabled()

        def lose_the_answer(route):
            route.fetch()
            route.abort()

        requested, errors = [], []
        page.on("request", lambda request: requested.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(url)
        send(MARKUP)
        page.fill("#token", "wr\u00f6ng\u2019")
        send(MARKUP)
        assert "is wrong" in page.inner_text("#problem")
        page.fill("#token", TOKEN)
        send(MARKUP)
        assert page.locator("#log .user").all_inner_texts() == [MARKUP]
        assert page.locator("main img, main b").count() == 0
        assert "Kaede" in page.inner_text("#matches")

        page.route("**/messages", lose_the_answer, times=1)
        send(BOOK)
        assert "didn't answer" in page.inner_text("#problem")
        send("hello?")
        assert page.input_value("#text") == "hello?"
        [booking] = store.bookings()
        page.reload()
        assert booking.reference in page.inner_text("#bookings")
        assert "19:00" in page.inner_text("#belief")
        assert page.locator("#log .user").all_inner_texts() == [MARKUP, BOOK]

        page.route("**/messages", lambda route: route.fulfill(status=404, json=EXPIRED), times=1)
        send("hello?")
        assert "has ended" in page.inner_text("#log p:last-child")
        assert booking.reference in page.inner_text("#bookings")

        page.click("#restart")
        assert page.locator("#log p, .card").count() == 0
        assert errors == []
        assert all(each.startswith(url) for each in requested)

    def visit(url):
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(
                executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"]
            )
            use(browser.new_page(), url)

    live(visit, TOKEN)
