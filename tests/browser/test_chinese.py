from playwright.sync_api import expect

from tests.browser import positions


def test_the_table_has_its_own_terms_flowers_and_dice_and_nothing_of_riichi(screen):
    page = screen.page
    screen.sit_at(positions.chinese_may_win())
    expect(screen.choices).to_have_text(["Mahjong", "Chow", "Skip"])
    assert screen.tiles_in("Flowers: You") == ["plum flower", "spring season"]
    assert screen.tiles_in("Melds: You") == ["A concealed kong of West wind"]
    assert screen.tiles_in("Melds: Crane") == ["A concealed kong"]
    expect(page.get_by_text("A win needs 8 fan")).to_be_visible()
    for word in ("Dora", "Stakes", "Repeats"):
        expect(page.get_by_text(word)).to_have_count(0)

    screen.choices.first.click()
    straight = screen.result.get_by_role("list", name="Fan").get_by_role("listitem").first
    expect(straight).to_contain_text("Mixed Straight")
    expect(straight.get_by_role("img")).to_have_count(9)
    expect(screen.result).to_contain_text("concealed kong", ignore_case=True)
