"""Comparing strategies, and the audit."""

from playwright.sync_api import expect


def card(playground, strategy):
    return playground.page.locator("#compare article", has=playground.page.get_by_role("heading", name=strategy))


def test_the_strategies_stand_side_by_side(playground):
    playground.click("Sign-up form")
    playground.click("Compare strategies", role="tab")
    pictures = playground.page.locator("#compare article > svg").all()
    assert [picture.bounding_box()["y"] for picture in pictures] == [pictures[0].bounding_box()["y"]] * 6
    expect(card(playground, "offset").locator("p")).to_have_text('"signUp" is still covered.')
    # The button ends at 802, and the keyboard starts at 508. Pinned to the safe area, it may sink by 34, and no lift
    # passes the keyboard's 336.
    expect(card(playground, "transform").locator("code")).to_have_text("transform.ty = -336")
    playground.click("Use transform")
    expect(playground.page.locator("#picture")).to_be_visible()
    assert "transform.ty = -336" in playground.words


def test_a_strategy_that_cannot_apply_says_why(playground):
    playground.expects_refusals = True
    playground.click("Compare strategies", role="tab")
    expect(playground.page.locator("#compare .refused").first).to_contain_text("The inset strategy cannot apply")
    expect(playground.page.get_by_role("alert")).to_have_count(0)


def test_the_audit_opens_a_finding_or_a_device(playground):
    playground.click("Audit every device", role="tab")
    playground.page.locator("#audit li", has_text='lift "view" by 199').get_by_role("button").click()
    playground.settle()
    # On its side the screen is 375 tall, and the keyboard starts at 169. The field ends at 358, and the padding is 10.
    assert (playground.value("device"), playground.value("orientation")) == ("iphone-se-3", "landscape")
    assert "transform.ty = -199" in playground.words

    playground.click("Audit every device", role="tab")
    playground.page.locator("[data-screen='ipad-9/landscape'] .window").click()
    playground.settle()
    assert (playground.value("device"), playground.value("orientation")) == ("ipad-9", "landscape")


def test_the_report_stands_alone(playground, browser, tmp_path):
    playground.click("Audit every device", role="tab")
    with playground.page.expect_download() as download:
        playground.click("Download the HTML report")
    download.value.save_as(tmp_path / "report.html")

    with browser.new_context(viewport={"width": 360, "height": 700}) as context:
        page, events = context.new_page(), []
        page.on("request", lambda request: events.append(request.url))
        page.on("console", lambda message: events.append(message.text))
        page.goto((tmp_path / "report.html").as_uri())
        expect(page.locator("h1")).to_have_text("Keyboard audit: failed")
        expect(page.locator("section figure > svg", has_text="transform.ty = -63")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert events == [page.url]
