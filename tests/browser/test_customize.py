from playwright.sync_api import expect

from tests.browser import positions


def test_choices_show_in_the_preview_and_last_to_the_table(screen):
    page = screen.page
    page.goto("/")
    screen.button("You").click()
    page.get_by_role("link", name="Customize").click()
    for name in ("High contrast", "Wine", "Sky", "Traditional terms"):
        page.get_by_role("radio", name=name).check()
    page.get_by_role("switch", name="Marks on the tiles").uncheck()
    page.get_by_role("switch", name="Large tiles").check()
    expect(page.get_by_role("figure", name="Preview")).to_contain_text("Tenpai.")

    screen.sit_at(positions.may_riichi())
    expect(screen.status).to_contain_text("Tenpai if you throw")
    expect(screen.hand.locator(".mark")).to_have_count(0)
    expect(screen.hand.locator("use[href*=tiles-contrast]")).to_have_count(14)
    expect(page.locator("html")).to_have_attribute("data-felt", "wine")
    assert screen.hand.first.bounding_box()["width"] > 64


def test_what_an_earlier_release_stored_still_holds_and_nonsense_is_ignored(screen):
    screen.prefer(marks="false", tiles="gothic")
    screen.sit_at(positions.may_riichi())
    expect(screen.hand.locator(".mark")).to_have_count(0)
    expect(screen.hand.locator("use[href*=tiles-traditional]")).to_have_count(14)


def test_it_can_be_added_to_a_home_screen(screen):
    page = screen.page
    page.goto("/")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    icons = page.request.get(found["url"]).json()["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    for icon in icons:
        assert page.request.get(icon["src"]).body().startswith(b"\x89PNG")


def test_a_first_visit_is_small_and_all_from_our_server(screen, server):
    page, requests = screen.page, []
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto("/")
    screen.button("Play now").click()
    screen.next_move()
    page.wait_for_load_state("networkidle")
    assert all(request.url.startswith(server.url) for request in requests)
    sizes = {request.url: request.sizes()["responseBodySize"] for request in reversed(requests)}
    assert 50_000 < sum(sizes.values()) < 300_000
